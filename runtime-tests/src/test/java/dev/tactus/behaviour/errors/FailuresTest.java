package dev.tactus.behaviour.errors;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static dev.tactus.ErrorPolicy.PROPAGATE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a throw in one element, step or change does to the others. */
final class FailuresTest {
    private final Log log = new Log();
    private final Log reports = new Log();

    interface Body {
        void run(int element, Deferred deferred);
    }

    static final class Loops {
        @Phase(First.class)
        @Toggle
        static void serial(@ForEach Integer element, Body body, Deferred deferred) {
            body.run(element, deferred);
        }

        @Phase(Last.class)
        @Parallel
        static void parallel(@ForEach Integer element, Body body, Deferred deferred) {
            body.run(element, deferred);
        }
    }

    @Schedule(Loops.class)
    record Propagating(
            Workers workers, List<Integer> elements, @Shared Body body) {}

    @Schedule(value = Loops.class, onError = CONTINUE)
    record Continuing(
            Workers workers, List<Integer> elements, @Shared Body body) {}

    @Schedule(value = Loops.class, onError = DISABLE)
    record Disabling(
            Workers workers, List<Integer> elements, @Shared Body body) {}

    private final Workers workers = Workers.of(4);
    private Dispatcher game;

    @AfterEach
    void closeWorkers() {
        workers.close();
    }

    private void begin(ErrorPolicy policy, int count, Body body) {
        List<Integer> elements = IntStream.range(0, count).boxed().toList();
        game = switch (policy) {
            case PROPAGATE -> new FailuresTest_PropagatingDispatcher(new Propagating(workers, elements, body));
            case CONTINUE -> new FailuresTest_ContinuingDispatcher(new Continuing(workers, elements, body));
            case DISABLE -> new FailuresTest_DisablingDispatcher(new Disabling(workers, elements, body));
        };
        if (policy != PROPAGATE) {
            game.setErrorHandler(reports::report);
        }
        game.beginFrame(0.02);
    }

    private void secondThrows(int element, Deferred deferred) {
        deferred.add(log.adds(element));
        if (element == 1) {
            throw new ArithmeticException("stuck");
        }
    }

    @Test
    void underPropagateASerialLoopLosesAllItsChanges() {
        begin(PROPAGATE, 3, this::secondThrows);
        assertThrows(ArithmeticException.class, () -> game.run(First.class));
        log.expect();
    }

    @Test
    void underContinueASerialElementLosesOnlyItsOwnChanges() {
        begin(CONTINUE, 3, this::secondThrows);
        game.run(First.class);
        log.expect(0, 2);
        reports.expect("Loops.serial on 1: stuck");
    }

    @Test
    void underDisableASerialLoopEndsAtTheThrowAndKeepsTheChangesBeforeIt() {
        begin(DISABLE, 3, this::secondThrows);
        game.run(First.class);
        game.run(First.class);
        log.expect(0);
        reports.expect("Loops.serial on 1: stuck");
    }

    @ParameterizedTest
    @ValueSource(classes = {First.class, Last.class})
    void ofSeveralChangesThatThrowTheFirstIsThrownAndTheOthersApply(Class<? extends PhaseType> phase) {
        begin(
                PROPAGATE,
                5,
                (element, deferred) -> deferred.add(() -> {
                    if (element % 2 == 1) {
                        throw new ArithmeticException("" + element);
                    }
                    log.add(element);
                }));
        Exception thrown = assertThrows(ArithmeticException.class, () -> game.run(phase));
        assertThat(thrown).hasMessageThat().isEqualTo("1");
        assertThat(messages(thrown.getSuppressed())).containsExactly("3");
        log.expect(0, 2, 4);
    }

    @ParameterizedTest
    @EnumSource
    void aLoopThatSwitchesItselfOffFinishesItsPass(ErrorPolicy policy) {
        begin(policy, 3, (element, deferred) -> {
            log.add(element);
            game.setEnabled(Loops.class, "serial", false);
        });
        game.run(First.class);
        game.run(First.class);
        log.expect(0, 1, 2);
    }

    private static List<String> messages(Throwable[] thrown) {
        return Arrays.stream(thrown).map(Throwable::getMessage).toList();
    }

    private static List<String> numbers(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).toList();
    }

    /** Cheap to make, having no stack trace. */
    private static final class Numbered extends RuntimeException {
        private static final long serialVersionUID = 1;

        Numbered(int number) {
            super(Integer.toString(number), null, true, false);
        }
    }

    private static void assertHoldsTheLowestOfAFlood(Throwable first) {
        List<String> suppressed = messages(first.getSuppressed());
        assertThat(first).hasMessageThat().isEqualTo("0");
        assertThat(suppressed.size()).isAtMost(10_000);
        assertThat(suppressed.subList(0, 9_999)).isEqualTo(numbers(1, 10_000));
    }

    @Test
    void aFloodOfFailuresRunsEveryElementAndKeepsTheLowest() {
        LongAdder ran = new LongAdder();
        begin(PROPAGATE, 100_000, (element, deferred) -> {
            ran.increment();
            throw new Numbered(element);
        });
        assertHoldsTheLowestOfAFlood(assertThrows(Numbered.class, () -> game.run(Last.class)));
        assertThat(ran.sum()).isEqualTo(100_000);
    }

    @Test
    void aFloodIsCutShortWhileItsSectionStillRuns() {
        List<WeakReference<Numbered>> thrown = new ArrayList<>();
        workers.close();
        begin(PROPAGATE, 30_001, (element, deferred) -> {
            if (element == 30_000) {
                System.gc();
                log.add(thrown.stream().filter(e -> e.get() != null).count() < 11_000);
            } else {
                Numbered failure = new Numbered(element);
                thrown.add(new WeakReference<>(failure));
                throw failure;
            }
        });
        assertThrows(Numbered.class, () -> game.run(Last.class));
        log.expect(true);
    }

    @Test
    void aFloodFromARangeKeepsTheLowest() {
        assertHoldsTheLowestOfAFlood(assertThrows(
                Numbered.class,
                () -> workers.forRange(0, 50_000, i -> {
                    throw new Numbered(i);
                })));
    }

    @Test
    void aFloodOfChangesThatThrowKeepsTheLowest() {
        begin(
                PROPAGATE,
                50_000,
                (element, deferred) -> deferred.add(() -> {
                    throw new Numbered(element);
                }));
        assertHoldsTheLowestOfAFlood(assertThrows(Numbered.class, () -> game.run(First.class)));
    }

    @Test
    void underContinueTheHandlerHearsTheLowestOfAFloodAndThenHowManyMore() {
        begin(CONTINUE, 25_000, (element, deferred) -> {
            throw new Numbered(element);
        });
        game.setErrorHandler((system, subject, e) -> reports.add(e.getMessage()));
        for (int run = 0; run < 2; run++) {
            game.run(Last.class);
            List<Object> told = reports.take();
            assertThat(told.size()).isEqualTo(10_001);
            assertThat(told.subList(0, 10_000)).isEqualTo(numbers(0, 10_000));
            assertThat((String) told.get(10_000)).containsMatch("15,?000 more");
        }
    }

    @Test
    void underDisableAFloodIsOneReport() {
        begin(DISABLE, 25_000, (element, deferred) -> {
            throw new Numbered(element);
        });
        game.setErrorHandler((system, subject, e) -> reports.add(e));
        game.run(Last.class);
        assertThat(reports.entries()).hasSize(1);
        assertHoldsTheLowestOfAFlood((Throwable) reports.take().get(0));
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTINUE", "DISABLE"})
    void anErrorBehindAFloodIsStillThrown(ErrorPolicy policy) {
        begin(policy, 25_000, (element, deferred) -> {
            if (element == 24_999) {
                throw new StackOverflowError();
            }
            throw new Numbered(element);
        });
        assertThrows(StackOverflowError.class, () -> game.run(Last.class));
    }

    static final class Rope {
        private int steps;

        @Phase(Physics.class)
        @Parallel
        void relax() {
            // The first step of the first frame, and the last of the third.
            if (++steps == 1 || steps == 6) {
                throw new ArithmeticException("snapped");
            }
        }

        @Phase(PostPhysics.class)
        @Synchronize
        void show(Log log, FrameTime time) {
            log.add(time.frame());
        }
    }

    @Schedule(value = Rope.class, onError = CONTINUE, rates = @Rate(of = Physics.class, hz = 16))
    record Climb(Workers workers, Log log) {}

    @Test
    void aCommitIsSkippedInAFrameInWhichAnyStepFailed() {
        game = new FailuresTest_ClimbDispatcher(new Climb(workers, log));
        game.setErrorHandler(reports::report);
        for (int frame = 1; frame <= 4; frame++) {
            game.frame(0.125);
        }
        log.expect(2L, 4L);
        reports.expect("Rope.relax: snapped", "Rope.relax: snapped");
    }
}
