package dev.tactus.behaviour.errors;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.FixedStep;
import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.SkipIf;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.SystemException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("DoNotCallSuggester") // Systems that always throw are the subject.
final class ErrorPolicyTest {
    private final Log log = new Log();

    static final class AtOnce {
        @RunOn(Integer.class)
        static void on(Integer n, Log log) {
            if (n == 2) {
                throw new IllegalStateException("bad");
            }
            log.add(n);
        }
    }

    static final class Queued {
        @RunOn(Integer.class)
        @Phase(Update.class)
        static void on(Integer n, Log log) {
            AtOnce.on(n, log);
        }
    }

    static final class Ending {
        @Phase(Last.class)
        static void last(Log log) {
            log.add("last");
        }
    }

    @Schedule(
            value = {AtOnce.class, Ending.class},
            onError = CONTINUE)
    record ContinuingAtOnce(Log log) {}

    @Schedule(
            value = {Queued.class, Ending.class},
            onError = CONTINUE)
    record ContinuingQueued(Log log) {}

    @Schedule({AtOnce.class, Ending.class})
    record PropagatingAtOnce(Log log) {}

    @Schedule({Queued.class, Ending.class})
    record PropagatingQueued(Log log) {}

    @Test
    void underContinueTheSecondOfThreeEventsIsReportedOnceAndAllElseRuns() {
        var game = new ErrorPolicyTest_ContinuingAtOnceDispatcher(new ContinuingAtOnce(log));
        game.setErrorHandler(log::report);
        List.of(1, 2, 3).forEach(game::post);
        Frames.play(game, 2, 1);
        log.expect(1, "AtOnce.on on 2: bad", 3, "last", "last");
    }

    @Test
    void underContinueTheSecondOfThreeQueuedEventsIsReportedOnceAndAllElseRuns() {
        var game = new ErrorPolicyTest_ContinuingQueuedDispatcher(new ContinuingQueued(log));
        game.setErrorHandler(log::report);
        List.of(1, 2, 3).forEach(game::post);
        Frames.play(game, 2, 1);
        log.expect(1, "Queued.on on 2: bad", 3, "last", "last");
    }

    @Test
    void byDefaultTheEventThatThrewIsSpentAndTheRestWait() {
        var game = new ErrorPolicyTest_PropagatingAtOnceDispatcher(new PropagatingAtOnce(log));
        List.of(1, 2, 3).forEach(game::post);
        log.addThrownBy(() -> game.frame(1));
        game.frame(1);
        log.expect(1, "IllegalStateException: bad", 3, "last");
    }

    @Test
    void byDefaultTheQueuedEventThatThrewIsSpentAndTheRestWait() {
        var game = new ErrorPolicyTest_PropagatingQueuedDispatcher(new PropagatingQueued(log));
        List.of(1, 2, 3).forEach(game::post);
        log.addThrownBy(() -> game.frame(1));
        game.frame(1);
        log.expect(1, "IllegalStateException: bad", 3, "last");
    }

    /** The system that has this name always throws. */
    @Schedule(
            value = {OneIsBroken.class, Ending.class},
            onError = DISABLE)
    record OneIsBroken(
            Log log, List<Integer> numbers, @Shared String broken) {
        private static void failIf(boolean broken) {
            if (broken) {
                throw new IllegalStateException("always");
            }
        }

        @Phase(Update.class)
        void plain() {
            failIf(broken.equals("plain"));
        }

        @Phase(Update.class)
        @FixedStep(hz = 16)
        void stepped() {
            failIf(broken.equals("stepped"));
        }

        @Phase(Update.class)
        void loop(@ForEach Integer n) {
            failIf(broken.equals("loop"));
        }

        @Phase(Update.class)
        @Parallel
        static void parallel(String broken) {
            failIf(broken.equals("parallel"));
        }

        @Phase(PostUpdate.class)
        @Parallel
        static void parallelLoop(@ForEach Integer n, String broken) {
            failIf(broken.equals("parallelLoop"));
        }

        @Phase(Cleanup.class)
        @Overlapped
        static void overlapped(String broken) {
            failIf(broken.equals("overlapped"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "stepped", "loop", "parallel", "parallelLoop", "overlapped"})
    void underDisableASystemThatAlwaysThrowsIsReportedOnceAndTheRestKeepRunning(String broken) {
        try (var game = new ErrorPolicyTest_OneIsBrokenDispatcher(new OneIsBroken(log, List.of(1, 2, 3), broken))) {
            game.setErrorHandler((system, subject, e) -> log.add(system));
            Frames.play(game, 3, 1);
            assertThat(log.take())
                    .containsExactly(OneIsBroken.class.getCanonicalName() + "." + broken, "last", "last", "last");
            assertThat(game.isEnabled(OneIsBroken.class, broken)).isFalse();
        }
    }

    @Schedule(value = Loop.class, onError = CONTINUE)
    record Loop(Log log, List<Integer> numbers) {
        @Phase(Update.class)
        void each(@ForEach Integer n, Deferred later) throws Exception {
            later.add(log.adds(n));
            if (n == 2) {
                throw new Exception("checked");
            }
        }
    }

    @Test
    void underContinueAnElementThatThrowsLosesOnlyItsOwnChanges() {
        var game = new ErrorPolicyTest_LoopDispatcher(new Loop(log, List.of(1, 2, 3)));
        game.setErrorHandler(log::report);
        game.frame(1);
        log.expect("Loop.each on 2: checked", 1, 3);
    }

    @Schedule(
            value = {Asking.class, Ending.class},
            onError = CONTINUE)
    record Asking(Log log) {
        static boolean broken() {
            throw new IllegalStateException("asked");
        }

        @SkipIf(method = "broken")
        void go() {
            log.add("go");
        }
    }

    @Test
    void underContinueAConditionThatThrowsSaysNo() {
        var game = new ErrorPolicyTest_AskingDispatcher(new Asking(log));
        game.setErrorHandler(log::report);
        game.frame(1);
        log.expect("Asking.go: asked", "last");
    }

    @Schedule(value = Fatal.class, onError = CONTINUE)
    record Fatal() {
        @Phase(Update.class)
        static void go() {
            throw new AssertionError("fatal");
        }
    }

    @Test
    void anErrorPassesEveryPolicy() {
        var game = new ErrorPolicyTest_FatalDispatcher(new Fatal());
        game.setErrorHandler(log::report);
        log.addThrownBy(() -> game.frame(1));
        log.expect("AssertionError: fatal");
    }

    @Schedule(Disk.class)
    record Disk() {
        @Phase(Update.class)
        static void save() throws IOException {
            throw new IOException("full");
        }
    }

    @Test
    void aCheckedExceptionArrivesInsideOneThatNamesItsSystem() {
        var game = new ErrorPolicyTest_DiskDispatcher(new Disk());
        SystemException thrown = assertThrows(SystemException.class, () -> game.frame(1));
        assertThat(thrown.system()).isEqualTo(Disk.class.getCanonicalName() + ".save");
        assertThat(thrown.getCause().toString()).isEqualTo("java.io.IOException: full");
    }

    @Schedule(Stumbling.class)
    static final class Stumbling {
        final Log log = new Log();
        int steps;

        @Phase(Startup.class)
        static void start() {
            throw new IllegalStateException("start");
        }

        @FixedStep(hz = 16)
        void step() {
            if (++steps == 2) {
                throw new IllegalStateException("step");
            }
            log.add(steps);
        }
    }

    @Test
    void theStepThatThrewIsSpentTheRestWaitAndStartUpNeverRunsTwice() {
        var root = new Stumbling();
        var game = new ErrorPolicyTest_StumblingDispatcher(root);
        root.log.addThrownBy(() -> game.frame(0.25));
        root.log.addThrownBy(() -> game.frame(0.25));
        game.frame(0);
        root.log.expect("IllegalStateException: start", 1, "IllegalStateException: step", 3, 4);
    }
}
