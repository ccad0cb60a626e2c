package dev.tactus.behaviour.flow;

import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.SkipIf;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.PostStartup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import org.junit.jupiter.api.Test;

final class GatesTest {
    private final Log log = new Log();

    @States({Menu.class, Playing.class, Over.class})
    interface Mode {}

    interface Menu extends Mode {}

    interface Playing extends Mode {}

    interface Over extends Mode {}

    @Schedule(Flipping.class)
    record Flipping(Log log) {
        @Toggle(on = false)
        void earlier() {
            log.add("earlier");
        }

        @Phase(Update.class)
        void flip(Dispatcher game) {
            log.add("flip");
            game.setEnabled(Flipping.class, true);
        }

        @Toggle(on = false)
        void later() {
            log.add("later");
        }
    }

    @Test
    void aSystemSwitchedOnRunsInThisFrameIfItIsLaterAndInTheNextIfEarlier() {
        Frames.play(new GatesTest_FlippingDispatcher(new Flipping(log)), 2, 1);
        log.expect("flip", "later", "earlier", "flip", "later");
    }

    @Schedule(Guarded.class)
    record Guarded(Log log, String name) {
        static boolean yes(String name, float dt, Log log) {
            log.add(name + dt);
            return true;
        }

        boolean no() {
            log.add("no");
            return false;
        }

        @Toggle(on = false)
        @InState(Playing.class)
        @RunIf(method = "yes")
        @SkipIf(method = "no")
        void go() {
            log.add("go");
        }
    }

    @Test
    void theToggleIsAskedFirstThenTheStateThenEachCondition() {
        var game = new GatesTest_GuardedDispatcher(new Guarded(log, "given"));
        game.frame(0.125);
        game.setEnabled(Guarded.class, "go", true);
        game.frame(0.125);
        game.setState(Playing.class);
        game.frame(0.125);
        log.expect("given0.125", "no", "go");
    }

    @RunIf(method = "even")
    static final class Choosy {
        static boolean even(FrameTime time) {
            return time.frame() % 2 == 0;
        }

        static boolean third(FrameTime time) {
            return time.frame() % 3 == 0;
        }

        @SkipIf(method = "third")
        void go(FrameTime time, Log log) {
            log.add(time.frame());
        }
    }

    @Schedule(Choosy.class)
    record Choosing(Log log) {}

    @Test
    void theConditionsOfAClassAndOfItsMethodAddUp() {
        Frames.play(new GatesTest_ChoosingDispatcher(new Choosing(log)), 8, 1);
        log.expect(2L, 4L, 8L);
    }

    @Schedule(Stepping.class)
    record Stepping(Log log) {
        boolean odd(FrameTime time) {
            log.add("asked");
            return time.frame() % 2 == 1;
        }

        @RunIf(method = "odd")
        @FixedStep(hz = 16)
        void step() {
            log.add("step");
        }
    }

    @Test
    void aConditionIsAskedOnceAPassOutsideTheTimerWhoseTimeStandsStillWhileItSaysNo() {
        var game = new GatesTest_SteppingDispatcher(new Stepping(log));
        game.frame(0.15625);
        game.frame(0.25);
        game.frame(0.03125);
        log.expect("asked", "step", "step", "asked", "asked", "step");
    }

    @Schedule(Starting.class)
    record Starting(Log log) {
        @Phase(Update.class)
        void think() {
            log.add("update");
        }

        @OnEnter(Menu.class)
        void enter() {
            log.add("enter");
        }

        @Phase(PostStartup.class)
        void start() {
            log.add("start");
        }
    }

    @Test
    void startUpComesFirstThenTheInitialStatesEntryThenTheFrame() {
        try (var game = new GatesTest_StartingDispatcher(new Starting(log))) {
            game.frame(1);
        }
        log.expect("start", "enter", "update");
    }

    @Schedule(Round.class)
    record Round(Log log) {
        @InState(Menu.class)
        void start(Dispatcher game) {
            game.setState(Playing.class);
            log.add(game.inState(Menu.class));
        }

        @InState({Playing.class, Over.class})
        void world() {
            log.add("world");
        }

        @OnEnter(Playing.class)
        void enter() {
            log.add("enter");
        }

        @OnExit(Menu.class)
        void exit() {
            log.add("exit");
        }

        @RunOn(String.class)
        void lose(Dispatcher game) {
            game.setState(Over.class);
        }

        @OnEnter(Over.class)
        void over() {
            log.add("over");
        }
    }

    @Test
    void aStateChangesAtTheNextFrameAfterPostedEventsExitFirst() {
        var game = new GatesTest_RoundDispatcher(new Round(log));
        Frames.play(game, 2, 1);
        game.post("");
        game.frame(1);
        log.expect(true, "exit", "enter", "world", "over", "world");
    }

    @States({Day.class, Night.class})
    interface Light {}

    interface Day extends Light {}

    interface Night extends Light {}

    @Schedule(TwoMachines.class)
    record TwoMachines(Log log) {
        @InState(Menu.class)
        void menu() {
            log.add("menu");
        }

        @InState(Night.class)
        void night() {
            log.add("night");
        }
    }

    @Test
    void twoMachinesAreIndependent() {
        var game = new GatesTest_TwoMachinesDispatcher(new TwoMachines(log));
        game.frame(1);
        game.setState(Night.class);
        game.frame(1);
        log.expect("menu", "menu", "night");
    }
}
