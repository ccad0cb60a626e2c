package dev.tactus.behaviour.parallel;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.After;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Heap;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.SystemException;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("DoNotCallSuggester") // Some systems are there to throw.
final class SectionTest {
    private final Log log = new Log();

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Schedule(Pair.class)
    record Pair(Workers workers, @Shared CyclicBarrier barrier) {
        @Parallel
        static void left(CyclicBarrier barrier, FrameTime time) throws Exception {
            if (time.frame() % 5000 == 0) {
                barrier.await(30, SECONDS);
            }
        }

        @Parallel
        static void right(CyclicBarrier barrier, FrameTime time) throws Exception {
            left(barrier, time);
        }
    }

    @Test
    void plainSystemsStillRunAtOnceAfterManyQuickFrames() {
        try (Workers workers = Workers.of(2)) {
            Dispatcher game = new SectionTest_PairDispatcher(new Pair(workers, new CyclicBarrier(2, log.adds("met"))));
            for (int frame = 0; frame < 50_000; frame++) {
                game.frame(0.02);
            }
        }
        assertThat(log.take()).hasSize(10);
    }

    static final class Cloth {
        @Parallel
        static void sibling(Deferred deferred, Log log) {
            deferred.add(log.adds("sibling"));
        }

        @Parallel
        static void solve(@ForEach Integer knot, FrameTime time) {
            if (time.frame() == 1 && knot % 400 == 5) {
                throw new IllegalStateException("" + knot);
            }
        }

        @Phase(Last.class)
        @Synchronize
        static void commit(Log log) {
            log.add("commit");
        }
    }

    @Schedule(Cloth.class)
    record Tearing(Workers workers, List<Integer> knots, Log log) {
        @Parallel
        static void other(Deferred deferred, Log log) {
            deferred.add(log.adds("other"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void theFirstFailureInOrderIsThrownAndOnlyItsClassLosesItsChanges(int threads) {
        try (Workers workers = Workers.of(threads)) {
            Dispatcher game = new SectionTest_TearingDispatcher(new Tearing(workers, upTo(1000), log));
            Exception thrown = assertThrows(IllegalStateException.class, () -> game.frame(0.02));
            assertThat(thrown).hasMessageThat().isEqualTo("5");
            assertThat(Arrays.stream(thrown.getSuppressed()).map(Throwable::getMessage))
                    .containsExactly("405", "805")
                    .inOrder();
            game.run(Last.class);
            log.expect("other");

            game.frame(0.02);
            log.expect("sibling", "other", "commit");
        }
    }

    @Schedule(Loading.class)
    record Loading() {
        @Parallel
        static void load() throws IOException {
            throw new IOException();
        }
    }

    @Test
    void aCheckedExceptionIsWrappedWithTheNameOfItsSystem() {
        try (Dispatcher game = new SectionTest_LoadingDispatcher(new Loading())) {
            SystemException thrown = assertThrows(SystemException.class, () -> game.frame(0.02));
            assertThat(thrown.system()).isEqualTo(Loading.class.getCanonicalName() + ".load");
            assertThat(thrown).hasCauseThat().isInstanceOf(IOException.class);
        }
    }

    @RunOn(String.class)
    static final class Odd {
        @Parallel
        static void each(@ForEach Integer number, Deferred deferred, Log log) {
            deferred.add(log.adds(number));
            if (number % 2 == 1) {
                throw new IllegalStateException("odd");
            }
        }

        @Synchronize
        @After(Disk.class)
        static void commit(Log log) {
            log.add("odd commits");
        }
    }

    @RunOn(String.class)
    static final class Disk {
        @Parallel
        static void sibling(Deferred deferred, Log log) {
            deferred.add(log.adds("sibling"));
        }

        @Parallel
        static void write(String event) throws IOException {
            throw new IOException("full");
        }

        @Synchronize
        static void commit(Log log) {
            log.add("disk commits");
        }
    }

    @Schedule(
            value = {Odd.class, Disk.class},
            onError = CONTINUE)
    record Continuing(Workers workers, List<Integer> numbers, Log log) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void underContinueAnElementLosesOnlyItsOwnChangesButAPlainSystemStopsItsClass(int threads) {
        try (Workers workers = Workers.of(threads)) {
            var game = new SectionTest_ContinuingDispatcher(new Continuing(workers, upTo(5), log));
            Log reports = new Log();
            game.setErrorHandler(reports::report);
            game.fire("save");
            log.expect(0, 2, 4, "odd commits");
            reports.expect("Odd.each on 1: odd", "Odd.each on 3: odd", "Disk.write on save: full");
        }
    }

    @Schedule(value = Disabling.class, onError = DISABLE)
    record Disabling(Workers workers, List<Integer> many, List<Integer> few) {
        @Parallel
        static void first(@ForEach @From("many") Integer number) {
            if (number % 2 == 1) {
                throw new IllegalStateException("odd");
            }
        }

        @Parallel
        static void second(@ForEach @From("few") Integer number) {
            first(number);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void underDisableASystemIsReportedOnce(int threads) {
        try (Workers workers = Workers.of(threads)) {
            Dispatcher game = new SectionTest_DisablingDispatcher(new Disabling(workers, upTo(100), upTo(4)));
            game.setErrorHandler((system, subject, e) -> {
                log.report(system, subject, e);
                log.add(e.getSuppressed().length);
            });
            game.frame(0.02);
            game.frame(0.02);
            log.expect("Disabling.first on 1: odd", 49, "Disabling.second on 1: odd", 1);
        }
    }

    @Schedule(value = Overflowing.class, onError = CONTINUE)
    record Overflowing(Workers workers, List<Integer> numbers, Log log) {
        @Parallel
        static void each(@ForEach Integer number, Deferred deferred, Log log) {
            deferred.add(log.adds("lost"));
            if (number == 3) {
                throw new StackOverflowError();
            }
        }
    }

    @Test
    void anErrorIsThrownUnderAnyPolicy() {
        try (Workers workers = Workers.of(2)) {
            Dispatcher game = new SectionTest_OverflowingDispatcher(new Overflowing(workers, upTo(4), log));
            game.setErrorHandler(log::report);
            assertThrows(StackOverflowError.class, () -> game.frame(0.02));
            log.expect();
        }
    }

    @Schedule(Committing.class)
    record Committing(Workers workers, List<Integer> numbers, Log log) {
        @Phase(First.class)
        @Parallel
        @Toggle
        static void compute(@ForEach Integer number) {}

        @Phase(Last.class)
        @Synchronize
        static void commit(Log log) {
            log.add("commit");
        }
    }

    @Test
    void aCommitIsDueOnceAndOnlyInTheFrameOfTheRun() {
        Dispatcher game = new SectionTest_CommittingDispatcher(new Committing(Workers.serial(), List.of(), log));
        game.frame(0.02);
        log.expect("commit");
        game.run(Last.class);
        log.expect();

        game.run(First.class);
        game.beginFrame(0.02);
        game.run(Last.class);
        log.expect();

        game.setEnabled(Committing.class, "compute", false);
        game.frame(0.02);
        log.expect();
    }

    @Schedule(Steady.class)
    record Steady(
            Workers workers, List<Integer> numbers, @Shared Runnable change) {
        @Parallel
        static void each(@ForEach Integer number, Deferred deferred, Runnable change) {
            deferred.add(change);
        }

        @Phase(Last.class)
        static void loop(Workers workers) {
            workers.forRange(0, 100, i -> {});
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSteadyFrameAllocatesNothing(int threads) {
        int[] applied = {0};
        try (Workers workers = Workers.of(threads)) {
            Dispatcher game = new SectionTest_SteadyDispatcher(new Steady(workers, upTo(200), () -> applied[0]++));
            assertThat(Heap.steadyAllocation(() -> game.frame(0.02))).isEqualTo(0);
            assertThat(applied[0]).isEqualTo(200 * game.time().frame());
        }
    }
}
