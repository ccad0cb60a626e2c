package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EventsTest {
    private final Log log = new Log();

    interface Damage {}

    interface Loud {}

    record Blast() implements Loud, Damage {}

    record Cut() implements Damage {}

    @Schedule(Battle.class)
    record Battle(Log log) {
        @RunOn(Damage.class)
        void any(Damage event) {
            log.add("damage");
        }

        @RunOn(Loud.class)
        void hear() {
            log.add("loud");
        }

        @RunOn(Blast.class)
        void blast(Blast event) {
            log.add("blast");
        }
    }

    @Test
    void anEventReachesItsMostSpecificTypeFirstByItsRunTimeClass() {
        var game = new EventsTest_BattleDispatcher(new Battle(log));
        Loud blast = new Blast();
        game.fire(blast);
        game.fire(new Cut());
        log.expect("blast", "damage", "loud", "damage");
    }

    @Schedule(Timed.class)
    record Timed(Log log) {
        @RunOn(String.class)
        void on(String event, float dt, FrameTime time) {
            log.add(event + dt + " " + time.dt());
        }

        @Phase(Update.class)
        void send(Events<String> events) {
            events.fire("a");
            events.fire("b", 2);
        }
    }

    @Test
    void aHandlerHasTheLatestFramesDtUnlessItIsGivenAnother() {
        var game = new EventsTest_TimedDispatcher(new Timed(log));
        game.frame(0.5);
        game.fire("c", 3);
        game.fire("d");
        log.expect("a0.5 0.5", "b2.0 2.0", "c3.0 3.0", "d0.5 0.5");
    }

    @RunOn(String.class)
    interface Load extends PhaseType {}

    @RunOn(String.class)
    interface Place extends PhaseType {}

    @Schedule({Load.class, Place.class})
    record Level(Log log) {
        @Phase(Place.class)
        void place() {
            log.add("place");
        }

        @Phase(Load.class)
        void load() {
            log.add("load");
        }

        @Phase(Load.class)
        void name(String level) {
            log.add(level);
        }

        @RunOn(String.class)
        void bare() {
            log.add("bare");
        }

        @Phase(Update.class)
        void think() {
            log.add("think");
        }
    }

    @Test
    void runAllRunsTheFrameAndThenThePhasesOfEventsLessWhatTakesTheEvent() {
        var game = new EventsTest_LevelDispatcher(new Level(log));
        game.fire("cave");
        log.expect("load", "cave", "place", "bare");
        game.runAll(1);
        log.expect("think", "load", "place");
    }

    @Schedule(value = Deaf.class, events = String.class)
    record Deaf(Log log) {
        @Phase(Update.class)
        void think() {
            log.add("think");
        }
    }

    @Test
    void anEventThatNoSystemNamesIsAcceptedIfItIsListed() {
        var game = new EventsTest_DeafDispatcher(new Deaf(log));
        game.fire("a");
        game.post("b");
        game.frame(1);
        log.expect("think");
    }

    @Schedule(Multiplying.class)
    record Multiplying(Log log) {
        @Phase(Draw.class)
        void draw() {
            log.add("draw");
        }

        @Phase(Update.class)
        @RunOn(Integer.class)
        void on(Integer n, Events<Integer> events) {
            log.add(n);
            if (n < 10) {
                events.fire(n * 10);
            }
        }
    }

    @Test
    void aQueuedHandlerRunsInItsPhaseForWhatWasQueuedBeforeItBegan() {
        var game = new EventsTest_MultiplyingDispatcher(new Multiplying(log));
        game.fire(1);
        game.fire(2);
        Frames.play(game, 2, 1);
        log.expect("draw", 1, 2, "draw", 10, 20);
    }

    @Schedule(Waiting.class)
    record Waiting(Log log) {
        @Phase(Draw.class)
        @Every(frames = 2)
        @RunOn(String.class)
        void interval(String event) {
            log.add("interval " + event);
        }

        @Phase(Draw.class)
        @FixedStep(hz = 4)
        @RunOn(String.class)
        void step(String event) {
            log.add("step " + event);
        }

        @Phase(Update.class)
        @RunOn(String.class)
        void pausable(String event) {
            log.add("pausable " + event);
        }
    }

    @Test
    void eventsWaitForAHandlerThatTimeSkipped() {
        var game = new EventsTest_WaitingDispatcher(new Waiting(log));
        game.fire("a");
        game.clock().pause();
        game.frame(0.125);
        log.expect();
        game.clock().resume();
        game.frame(0.125);
        log.expect("interval a", "step a", "pausable a");
    }

    @Toggle
    @Phase(Update.class)
    interface Handling extends PhaseType {}

    @Schedule(Switched.class)
    record Switched(Log log) {
        @Toggle
        @Phase(Handling.class)
        @RunOn(String.class)
        void on(String event) {
            log.add(event);
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Switched.class, Handling.class})
    void aHandlerThatIsOffMissesItsEvents(Class<?> off) {
        var game = new EventsTest_SwitchedDispatcher(new Switched(log));
        game.setEnabled(off, false);
        game.fire("missed");
        game.frame(1);
        game.setEnabled(off, true);
        game.fire("seen");
        game.frame(1);
        log.expect("seen");
    }

    @Schedule(Replying.class)
    record Replying(Log log) {
        @RunOn(String.class)
        void word(String event, Events<Integer> events) {
            log.add(event);
            events.post(9);
        }

        @RunOn(Integer.class)
        void number(Integer event) {
            log.add(event);
        }

        @Phase(UserInput.class)
        void input() {
            log.add("input");
        }
    }

    @Test
    void postsAreFiredInOrderAtTheNextFrameAndThoseOfAHandlerAtTheOneAfter() {
        var game = new EventsTest_ReplyingDispatcher(new Replying(log));
        game.post(1);
        game.post("a");
        game.post(2);
        log.expect();
        Frames.play(game, 2, 1);
        log.expect(1, "a", 2, "input", 9, "input");
    }

    record Packet(int sender, int number) {}

    @Schedule(Server.class)
    static final class Server {
        final int[] next = new int[4];

        @RunOn(Packet.class)
        void on(Packet packet) {
            assertThat(packet.number()).isEqualTo(next[packet.sender()]++);
        }
    }

    @Test
    void postsFromSeveralThreadsAllArriveEachThreadsInOrder() {
        var root = new Server();
        var game = new EventsTest_ServerDispatcher(root);
        List<Thread> senders = IntStream.range(0, 4)
                .mapToObj(sender ->
                        new Thread(() -> IntStream.range(0, 5000).forEach(i -> game.post(new Packet(sender, i)))))
                .toList();
        senders.forEach(Thread::start);
        while (senders.stream().anyMatch(Thread::isAlive)) {
            game.frame(0.01);
        }
        game.frame(0.01);
        assertThat(root.next).isEqualTo(new int[] {5000, 5000, 5000, 5000});
    }

    @Schedule(Flooded.class)
    static final class Flooded {
        int handled;

        @Phase(Update.class)
        @RunOn(Integer.class)
        void on(Integer n) {
            assertThat(n).isEqualTo(handled++);
        }

        @RunOn(String.class)
        static void command(Dispatcher game) {
            game.clock().resume();
        }
    }

    @Test
    void postsThatFillAPausedHandlersQueueAreAllHandledOnceTheGameResumes() {
        var root = new Flooded();
        var game = new EventsTest_FloodedDispatcher(root);
        game.clock().pause();
        for (int i = 0; i < 2 * 65_536; i++) {
            game.post(i);
            if (i % 1000 == 0) {
                game.frame(0.01);
            }
        }
        game.frame(0.01);
        assertThat(assertThrows(IllegalStateException.class, () -> game.post(-1)))
                .hasMessageThat()
                .startsWith("Cannot post java.lang.Integer: 65536");
        assertThat(assertThrows(IllegalStateException.class, () -> game.fire(-1)))
                .hasMessageThat()
                .startsWith("Cannot fire java.lang.Integer: 65536");
        game.post("resume");
        Frames.play(game, 2, 0.01);
        assertThat(root.handled).isEqualTo(2 * 65_536);
    }

    @Schedule(Echo.class)
    static final class Echo {
        final Log log = new Log();
        int depth;

        @RunOn(Boolean.class)
        void echo(Boolean withDt, Events<Boolean> events) {
            depth++;
            if (withDt) {
                events.fire(true, 1);
            } else {
                events.fire(false);
            }
        }

        @Phase(Update.class)
        void show() {
            log.add(depth);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHandlerThatFiresItsOwnEventForEverFailsAtTheStatedDepthAndTheDispatcherGoesOn(boolean withDt) {
        var root = new Echo();
        var game = new EventsTest_EchoDispatcher(root);
        for (int i = 0; i < 2; i++) {
            assertThat(assertThrows(IllegalStateException.class, () -> game.fire(withDt)))
                    .hasMessageThat()
                    .contains("Cannot fire java.lang.Boolean: events are already nested 64 deep.");
            game.frame(1);
        }
        root.log.expect(64, 128);
    }

    @Schedule(Deep.class)
    record Deep(Log log) {
        @RunOn(Integer.class)
        void echo(Integer left, Events<Integer> events) {
            if (left > 1) {
                events.fire(left - 1);
            } else {
                log.add("deepest");
            }
        }

        @Phase(Update.class)
        void send(Events<Integer> events) {
            events.fire(64);
            assertThrows(IllegalStateException.class, () -> events.fire(65));
            log.add("refused");
        }
    }

    @Test
    void aFrameIsNotCountedInTheDepthOfItsEvents() {
        Frames.play(new EventsTest_DeepDispatcher(new Deep(log)), 2, 1);
        log.expect("deepest", "refused", "deepest", "refused");
    }

    @Schedule(Picky.class)
    record Picky(Log log) {
        @RunOn(Integer.class)
        void on(Integer n) {
            if (n < 3) {
                throw new IllegalStateException("no " + n);
            }
            log.add(n);
        }
    }

    @Test
    void postsBehindOneThatThrewAreFiredInTheNextFrameThoughNothingNewArrives() {
        var game = new EventsTest_PickyDispatcher(new Picky(log));
        game.frame(1);
        List.of(1, 2, 3).forEach(game::post);
        log.addThrownBy(() -> game.frame(1));
        log.addThrownBy(() -> game.frame(1));
        Frames.play(game, 2, 1);
        log.expect("IllegalStateException: no 1", "IllegalStateException: no 2", 3);
        game.post(4);
        game.frame(1);
        log.expect(4);
    }
}
