package dev.tactus.behaviour.states;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Send;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where states meet handlers, pauses and tasks. */
final class StatesTest {
    private final Log log = new Log();

    @States({Calm.class, Storm.class})
    interface Weather {}

    interface Calm extends Weather {}

    interface Storm extends Weather {}

    @States({Day.class, Night.class})
    interface Hour {}

    interface Day extends Hour {}

    interface Night extends Hour {}

    @Pausable
    static final class Sky {
        @Phase(Startup.class)
        static void start(Log log) {
            log.add("start-up");
        }

        @OnEnter(Calm.class)
        static void enterCalm(Log log) {
            log.add("+calm");
        }

        @OnExit(Calm.class)
        static void exitCalm(Log log) {
            log.add("-calm");
        }

        @OnEnter(Storm.class)
        static void enterStorm(Log log) {
            log.add("+storm");
        }

        @OnEnter(Day.class)
        static void enterDay(Log log) {
            log.add("+day");
        }

        @OnExit(Day.class)
        static void exitDay(Log log) {
            log.add("-day");
        }

        @OnEnter(Night.class)
        static void enterNight(Log log) {
            log.add("+night");
        }

        @Phase(Shutdown.class)
        static void stop(Log log) {
            log.add("shutdown");
        }
    }

    @Schedule({Hour.class, Weather.class, Sky.class})
    record Outdoors(Log log) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void allExitsRunInReverseAndThenAllEntersAndAPauseSkipsNone(boolean paused) {
        try (Dispatcher game = new StatesTest_OutdoorsDispatcher(new Outdoors(log))) {
            if (paused) {
                game.clock().pause();
            }
            game.frame(0.02);
            log.expect("start-up", "+day", "+calm");
            game.setState(Storm.class);
            game.setState(Night.class);
            game.frame(0.02);
            log.expect("-calm", "-day", "+night", "+storm");
        }
        log.expect("shutdown");
    }

    @Schedule({Hour.class, Weather.class})
    record Listening(Log log) {
        @Phase(Startup.class)
        @InState(Calm.class)
        void start(Events<String> events, Dispatcher game) {
            log.add("in calm: " + game.inState(Calm.class));
            events.fire("start-up");
        }

        @OnEnter(Calm.class)
        static void enterCalm(Events<String> events) {
            events.fire("+calm");
        }

        @OnExit(Calm.class)
        static void exitCalm(Events<String> events) {
            events.fire("-calm");
        }

        @OnEnter(Storm.class)
        static void enterStorm(Events<String> events) {
            events.fire("+storm");
        }

        @OnExit(Day.class)
        static void exitDay(Events<String> events) {
            events.fire("-day");
        }

        @OnEnter(Night.class)
        static void enterNight(Events<String> events) {
            events.fire("+night");
        }

        @RunOn(String.class)
        @InState(Calm.class)
        void inCalm(String event) {
            log.add("calm hears " + event);
        }

        @RunOn(String.class)
        @InState(Storm.class)
        void inStorm(String event) {
            log.add("storm hears " + event);
        }

        @RunOn(String.class)
        @InState(Day.class)
        void byDay(String event) {
            log.add("day hears " + event);
        }
    }

    @Test
    void forHandlersAStateLastsFromTheStartOfItsEnterToTheEndOfItsExit() {
        Dispatcher game = new StatesTest_ListeningDispatcher(new Listening(log));
        game.frame(0.02);
        log.expect("in calm: true", "day hears start-up", "calm hears +calm", "day hears +calm");
        game.setState(Storm.class);
        game.setState(Night.class);
        game.frame(0.02);
        log.expect("calm hears -calm", "day hears -calm", "day hears -day", "storm hears +storm");
    }

    /** Each is kept waiting by something other than its gate. */
    @InState(Night.class)
    @Toggle
    static final class Sleepers {
        @RunOn(String.class)
        @Phase(Update.class)
        static void paused(String event, Log log) {
            log.add(event);
        }

        @RunOn(String.class)
        @Phase(Send.class)
        static void beneathAnInterval(String event, Log log) {
            log.add(event);
        }

        @RunOn(String.class)
        @Phase(Physics.class)
        static void beneathAStep(String event, Log log) {
            log.add(event);
        }
    }

    @Schedule({Hour.class, Sleepers.class})
    record Dormitory(Log log) {}

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void aQueuedHandlerThatIsOffMissesItsEventsWhateverElseSkipsIt(boolean byToggle, boolean paused) {
        var game = new StatesTest_DormitoryDispatcher(new Dormitory(log));
        Consumer<Boolean> turn = byToggle
                ? on -> game.setEnabled(Sleepers.class, on)
                : on -> game.setState(on ? Night.class : Day.class);
        game.setState(Night.class);
        game.frame(0);
        turn.accept(false);
        if (paused) {
            game.clock().pause();
        }
        game.frame(0);
        game.fire("missed");
        game.frame(0);
        game.clock().resume();
        game.fire("just in time");
        turn.accept(true);
        game.frame(0.1);
        log.expect("just in time", "just in time", "just in time");
    }

    @Test
    void aQueuedHandlerThatIsOnKeepsItsEventsThroughAPause() {
        var game = new StatesTest_DormitoryDispatcher(new Dormitory(log));
        game.setState(Night.class);
        game.clock().pause();
        game.frame(0);
        game.fire("kept");
        game.frame(0);
        game.clock().resume();
        game.frame(0.1);
        log.expect("kept", "kept", "kept");
    }

    @Schedule(Hour.class)
    record Timing(Log log) {
        private void time(String name, Tasks tasks, Dispatcher game) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            tasks.delay(0.5, () -> log.add(name + " in " + game.time().frame()));
            tasks.onGameClock()
                    .delay(
                            0.25,
                            () -> log.add(name + " on the game clock in "
                                    + game.time().frame()));
        }

        @RunOn(String.class)
        void posted(Tasks tasks, Dispatcher game) {
            time("posted", tasks, game);
        }

        @OnExit(Day.class)
        void exit(Tasks tasks, Dispatcher game) {
            time("exit", tasks, game);
        }

        @OnEnter(Night.class)
        void enter(Tasks tasks, Dispatcher game) {
            time("enter", tasks, game);
        }
    }

    @Test
    void aDelayFromAPostedEventOrAChangeOfStateIsNotChargedWithThatFramesDt() {
        var game = new StatesTest_TimingDispatcher(new Timing(log));
        game.frame(0.25);
        game.post("now");
        game.setState(Night.class);
        game.frame(5);
        log.expect();
        game.frame(0.25);
        log.expect("posted on the game clock in 3", "exit on the game clock in 3", "enter on the game clock in 3");
        game.frame(0.25);
        log.expect("posted in 4", "exit in 4", "enter in 4");
    }
}
