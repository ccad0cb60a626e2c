package dev.tactus.behaviour.lifecycle;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class LifecycleTest {
    @Phase(Physics.class)
    interface Solve extends PhaseType {}

    interface Stranger extends PhaseType {}

    @Schedule(Game.class)
    record Game(Log log) {
        @Phase(Startup.class)
        void start() {
            log.add("start");
        }

        @Phase(UserInput.class)
        void input() {
            log.add("input");
        }

        @Phase(Draw.class)
        void draw() {
            log.add("draw");
        }

        @Phase(Update.class)
        void logic(float dt) {
            log.add("logic " + dt);
        }

        @Phase(Solve.class)
        @Toggle
        void solve() {}

        @Phase(Shutdown.class)
        void stop() {
            log.add("stop");
        }

        @RunOn(String.class)
        void say(String text) {
            log.add(text);
        }
    }

    private final Log log = new Log();
    private final LifecycleTest_GameDispatcher game = new LifecycleTest_GameDispatcher(new Game(log));

    @Test
    void aHostsLoopRunsJustWhatItAsksFor() {
        for (int i = 0; i < 3; i++) {
            game.beginFrame(0.125);
            game.run(Simulation.class);
        }
        game.run(Draw.class);
        log.expect("start", "logic 0.125", "logic 0.125", "logic 0.125", "draw");
    }

    @Test
    void aPhaseThatAHostRunsIsUnderTheClockOfItsAncestors() {
        game.beginFrame(1);
        game.run(Update.class);
        game.clock().pause();
        game.beginFrame(1);
        game.run(Update.class);
        log.expect("start", "logic 0.25");
    }

    @Phase(Update.class)
    @RunIf(value = Locked.class, method = "isOpen")
    interface Outer extends PhaseType {}

    @Phase(Outer.class)
    interface Inner extends PhaseType {}

    @Schedule(Locked.class)
    static final class Locked {
        final Log log = new Log();
        boolean open;

        boolean isOpen() {
            return open;
        }

        @Phase(Inner.class)
        void inside() {
            log.add("ran");
            open = false;
        }

        @Phase(Draw.class)
        void unlock() {
            log.add("unlock");
            open = true;
        }
    }

    @Test
    void aPhaseThatAHostRunsIsUnderTheConditionsOfItsAncestors() {
        var root = new Locked();
        var locked = new LifecycleTest_LockedDispatcher(root);
        locked.beginFrame(1);
        locked.run(Inner.class);
        locked.run(Draw.class);
        locked.run(Inner.class);
        root.log.expect("unlock", "ran");
    }

    private static void assertRefused(Executable call, String fix) {
        assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().contains(fix);
    }

    @Test
    void misuseThrowsAMessageThatNamesTheFixAndRunsNothing() {
        assertRefused(() -> game.run(Draw.class), "Call beginFrame first.");
        log.expect();
        game.beginFrame(0);
        assertRefused(() -> game.run(Solve.class), "Run the timed phase above it");
        assertRefused(() -> game.run(Stranger.class), "List it in @Schedule");
        assertRefused(() -> game.setState(String.class), "Name it in @States");
        assertRefused(() -> game.setEnabled(Draw.class, false), "has no @Toggle in this schedule. Add that to it");
        assertRefused(() -> game.setEnabled(Game.class, "draw", false), "or name one of [solve]");
        assertRefused(() -> game.setInterval(Draw.class, 1), "has no @FixedStep or @Every");
        assertRefused(() -> game.connect(Draw.class, dt -> {}), "Add open = Draw.class");
        assertRefused(() -> game.setErrorHandler((system, subject, e) -> {}), "Add onError = ErrorPolicy.CONTINUE");
        log.expect("start");
    }

    @Test
    void aClosedDispatcherRefusesEveryCallThatWouldRunOrChangeSomething() {
        game.close();
        game.close();
        for (Executable call : List.<Executable>of(
                () -> game.frame(1),
                () -> game.beginFrame(1),
                () -> game.runAll(1),
                () -> game.run(Draw.class),
                () -> game.fire("x"),
                () -> game.fire("x", 1),
                () -> game.post("x"),
                () -> game.setEnabled(Game.class, true))) {
            assertThat(assertThrows(IllegalStateException.class, call))
                    .hasMessageThat()
                    .matches("Cannot call \\w+: the dispatcher is closed. Build a new one.");
        }
        log.expect();
    }

    @Test
    void startUpRunsOnceBeforeTheFirstEventAndShutdownOnce() {
        game.fire("a");
        game.beginFrame(1);
        game.close();
        game.close();
        log.expect("start", "a", "stop");
    }

    @Schedule(FullScreen.class)
    record FullScreen() {
        @Phase(Update.class)
        static void toggle(Dispatcher game) {
            game.frame(0);
        }
    }

    @Test
    void aFrameInsideAFrameSaysToPostTheCallThatCausedIt() {
        assertRefused(() -> new LifecycleTest_FullScreenDispatcher(new FullScreen()).frame(1), "postRunnable");
    }

    @Schedule(Quitting.class)
    record Quitting(Log log) {
        @Phase(Update.class)
        void ask(Events<String> events) {
            events.fire("quit");
        }

        @RunOn(String.class)
        void quit(Dispatcher game) {
            game.close();
        }

        @Phase(Last.class)
        void last() {
            log.add("last");
        }

        @Phase(Shutdown.class)
        void stop() {
            log.add("stop");
        }
    }

    @Test
    void aCloseFromASystemWaitsForTheOutermostCall() {
        new LifecycleTest_QuittingDispatcher(new Quitting(log)).frame(1);
        log.expect("last", "stop");
    }

    @Schedule(Brief.class)
    record Brief(Log log) {
        @Phase(Update.class)
        void tick(Dispatcher game, FrameTime time) {
            if (time.frame() == 5) {
                game.close();
            }
        }

        @RunOn(String.class)
        void quit(Dispatcher game) {
            game.close();
            log.add("asked");
        }

        @Phase(Shutdown.class)
        void end(FrameTime time) {
            log.add("end " + time.frame());
        }
    }

    @Test
    void aCloseFromASystemOrAHandlerHoldsAfterManyFramesToo() {
        String closed = "IllegalStateException: Cannot call frame: the dispatcher is closed. Build a new one.";
        var first = new LifecycleTest_BriefDispatcher(new Brief(log));
        Frames.play(first, 5, 0.1);
        log.addThrownBy(() -> first.frame(0.1));
        log.expect("end 5", closed);

        var second = new LifecycleTest_BriefDispatcher(new Brief(log));
        Frames.play(second, 3, 0.1);
        second.fire("quit");
        log.addThrownBy(() -> second.frame(0.1));
        log.expect("asked", "end 3", closed);
    }

    @Schedule(Nesting.class)
    record Nesting(Log log) {
        @Phase(Update.class)
        void nest(Dispatcher game) {
            assertThrows(IllegalStateException.class, () -> game.frame(1));
            log.add("refused");
        }

        @Phase(Last.class)
        void last(FrameTime time) {
            log.add(time.frame());
        }
    }

    @Test
    void aFrameInsideAFrameIsRefused() {
        new LifecycleTest_NestingDispatcher(new Nesting(log)).frame(1);
        log.expect("refused", 1L);
    }
}
