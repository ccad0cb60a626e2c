package dev.tactus.runtime.internal.parallel;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.SystemException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SectionTest {
    @Test
    void plainSystemsStillRunAtOnceAfterManyQuickFrames() {
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, 2)) {
            AtomicBoolean meeting = new AtomicBoolean();
            CyclicBarrier barrier = new CyclicBarrier(2, () -> rig.applied.add("met"));
            ParallelSystem[] pair = new ParallelSystem[2];
            Arrays.setAll(
                    pair,
                    i -> rig.plain("A.s" + i, () -> {
                        if (meeting.get()) {
                            barrier.await(30, SECONDS);
                        }
                    }));
            Section section = rig.section(pair);
            for (int frame = 1; frame <= 50_000; frame++) {
                meeting.set(frame % 5000 == 0);
                pair[0].include(null);
                pair[1].include(null);
                section.run(rig.workers);
            }
            assertThat(rig.applied).hasSize(10);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void theFirstFailureInOrderIsThrownAndOnlyItsClassLosesItsChanges(int threads) {
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, threads)) {
            AtomicBoolean broken = new AtomicBoolean(true);
            ParallelSystem sibling = rig.plain("p.A.sibling", () -> rig.defer("sibling"));
            ParallelSystem each = rig.each("p.A.each", i -> {
                if (broken.get() && i % 400 == 5) {
                    throw new IllegalStateException("" + i);
                }
            });
            ParallelSystem other = rig.plain("p.B.run", () -> rig.defer("other"));
            Section section = rig.section(sibling, each, other);
            Commit commit = new Commit(sibling, each);
            Runnable frame = () -> {
                sibling.include(null);
                each.includeEach(1000);
                other.include(null);
                section.run(rig.workers);
            };

            Exception thrown = assertThrows(IllegalStateException.class, () -> rig.call(frame));
            assertThat(thrown).hasMessageThat().isEqualTo("5");
            assertThat(Arrays.stream(thrown.getSuppressed()).map(Throwable::getMessage))
                    .containsExactly("405", "805")
                    .inOrder();
            assertThat(rig.applied).containsExactly("other");
            assertThat(commit.isDue()).isFalse();

            broken.set(false);
            rig.call(frame);
            assertThat(rig.applied).containsExactly("other", "sibling", "other").inOrder();
            assertThat(commit.isDue()).isTrue();
        }
    }

    @Test
    void aCheckedExceptionIsWrappedWithTheNameOfItsSystem() {
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, 2)) {
            ParallelSystem load = rig.plain("A.load", () -> {
                throw new IOException();
            });
            load.include(null);
            SystemException thrown =
                    assertThrows(SystemException.class, () -> rig.section(load).run(rig.workers));
            assertThat(thrown.system()).isEqualTo("A.load");
            assertThat(thrown).hasCauseThat().isInstanceOf(IOException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void underContinueAnElementLosesOnlyItsOwnChangesButAPlainSystemStopsItsClass(int threads) {
        try (Rig rig = new Rig(ErrorPolicy.CONTINUE, threads)) {
            ParallelSystem each = oddElementsThrow(rig);
            ParallelSystem sibling = rig.plain("B.sibling", () -> rig.defer("sibling"));
            ParallelSystem plain = rig.plain("B.run", () -> {
                throw new IOException("disk");
            });
            each.includeEach(5);
            sibling.include(null);
            plain.include("event");
            rig.call(() -> rig.section(each, sibling, plain).run(rig.workers));

            assertThat(rig.applied).containsExactly("0", "2", "4").inOrder();
            assertThat(rig.reported)
                    .containsExactly("A.each 1 odd +0", "A.each 3 odd +0", "B.run event disk +0")
                    .inOrder();
            assertThat(new Commit(each).isDue()).isTrue();
            assertThat(new Commit(sibling, plain).isDue()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void underDisableASystemIsReportedOnce(int threads) {
        try (Rig rig = new Rig(ErrorPolicy.DISABLE, threads)) {
            ParallelSystem first = oddElementsThrow(rig);
            ParallelSystem second = oddElementsThrow(rig);
            first.includeEach(100);
            second.includeEach(4);
            rig.call(() -> rig.section(first, second).run(rig.workers));
            assertThat(rig.reported)
                    .containsExactly("A.each 1 odd +49", "A.each 1 odd +1")
                    .inOrder();
        }
    }

    @Test
    void anErrorIsThrownUnderAnyPolicy() {
        try (Rig rig = new Rig(ErrorPolicy.CONTINUE, 2)) {
            ParallelSystem each = rig.each("A.each", i -> {
                rig.defer("lost");
                if (i == 3) {
                    throw new StackOverflowError();
                }
            });
            each.includeEach(4);
            assertThrows(StackOverflowError.class, () -> rig.section(each).run(rig.workers));
            assertThat(rig.applied).isEmpty();
            assertThat(rig.reported).isEmpty();
        }
    }

    @Test
    void aCommitIsDueOnceAndOnlyInTheFrameOfTheRun() {
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, 1)) {
            ParallelSystem each = rig.each("A.each", i -> {});
            Section section = rig.section(each);
            Commit commit = new Commit(each);
            Commit late = new Commit(each);

            each.includeEach(3);
            section.open();
            section.run(rig.workers);
            assertThat(commit.isDue()).isFalse();

            each.includeEach(0);
            section.run(rig.workers);
            assertThat(commit.isDue()).isTrue();
            assertThat(commit.isDue()).isFalse();
            rig.clocks.game.beginFrame(1);
            assertThat(late.isDue()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSteadyFrameAllocatesNothing(int threads) {
        ThreadMXBean bean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, threads)) {
            Runnable change = () -> {};
            ParallelSystem each = rig.each("A.each", i -> rig.deferred.add(change));
            Section section = rig.section(each);
            Runnable frame = () -> {
                each.includeEach(200);
                section.run(rig.workers);
                rig.workers.forRange(0, 100, i -> {});
            };
            // The quietest batch, since buffers grow and classes load when the section first tries another way.
            long least = Long.MAX_VALUE;
            for (int batch = 0; batch < 10; batch++) {
                long before = bean.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 500; i++) {
                    rig.call(frame);
                }
                least = Math.min(least, bean.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isEqualTo(0);
        }
    }

    private static ParallelSystem oddElementsThrow(Rig rig) {
        return rig.each("A.each", i -> {
            rig.defer("" + i);
            if (i % 2 == 1) {
                throw new IllegalStateException("odd");
            }
        });
    }
}
