package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EventsTest {
    @Test
    void anEventReachesItsMostSpecificTypeFirstByItsRunTimeClass() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @RunOn(Damage.class) void any(Damage event) { log("damage"); }
                    @RunOn(Loud.class) void hear() { log("loud"); }
                    @RunOn(Blast.class) void blast(Blast event) { log("blast"); }
                }
                interface Damage {}
                interface Loud {}
                record Blast() implements Loud, Damage {}
                record Cut() implements Damage {}
                """).run("game.fire((Loud) new Blast()); game.fire(new Cut());"))
                .containsExactly("blast", "damage", "loud", "damage")
                .inOrder();
    }

    @Test
    void aHandlerHasTheLatestFramesDtUnlessItIsGivenAnother() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @RunOn(String.class) void on(String event, float dt, FrameTime time) { log(event + dt + " " + time.dt()); }
                    @Phase(Update.class) void send(Events<String> events) { events.fire("a"); events.fire("b", 2); }
                }
                """).run("game.frame(0.5); game.fire(\"c\", 3); game.fire(\"d\");"))
                .containsExactly("a0.5 0.5", "b2.0 2.0", "c3.0 3.0", "d0.5 0.5")
                .inOrder();
    }

    @Test
    void runAllRunsTheFrameAndThenThePhasesOfEventsLessWhatTakesTheEvent() {
        assertThat(Program.of("""
                @Schedule({Load.class, Place.class}) class Game {
                    @Phase(Place.class) void place() { log("place"); }
                    @Phase(Load.class) void load() { log("load"); }
                    @Phase(Load.class) void name(String level) { log(level); }
                    @RunOn(String.class) void bare() { log("bare"); }
                    @Phase(Update.class) void think() { log("think"); }
                }
                @RunOn(String.class) interface Load extends PhaseType {}
                @RunOn(String.class) interface Place extends PhaseType {}
                """).run("game.fire(\"cave\"); game.runAll(1);"))
                .containsExactly("load", "cave", "place", "bare", "think", "load", "place")
                .inOrder();
    }

    @Test
    void anEventThatNoSystemNamesIsAcceptedIfItIsListed() {
        assertThat(Program.of("""
                @Schedule(events = String.class) class Game { @Phase(Update.class) void think() { log("think"); } }
                """).run("game.fire(\"a\"); game.post(\"b\"); game.frame(1);"))
                .containsExactly("think");
    }

    @Test
    void aQueuedHandlerRunsInItsPhaseForWhatWasQueuedBeforeItBegan() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Draw.class) void draw() { log("draw"); }
                    @Phase(Update.class) @RunOn(Integer.class) void on(Integer n, Events<Integer> events) {
                        log(n);
                        if (n < 10) events.fire(n * 10);
                    }
                }
                """).run("game.fire(1); game.fire(2); game.frame(1); game.frame(1);"))
                .containsExactly("draw", "1", "2", "draw", "10", "20")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Phase(Update.class)",
                "@Phase(Draw.class) @Every(frames = 2)",
                "@Phase(Draw.class) @FixedStep(hz = 4)"
            })
    void eventsWaitForAHandlerThatTimeSkipped(String timing) {
        assertThat(Program.of("@Schedule class Game { %s @RunOn(String.class) void on(String event) { log(event); } }"
                                .formatted(timing))
                        .run("""
                game.fire("a");
                game.clock().pause();
                game.frame(0.125);
                log("skipped");
                game.clock().resume();
                game.frame(0.125);
                """))
                .containsExactly("skipped", "a")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Game", "Handling"})
    void aHandlerThatIsOffMissesItsEvents(String off) {
        assertThat(Program.of("""
                @Schedule class Game { @Toggle @Phase(Handling.class) @RunOn(String.class) void on(String event) { log(event); } }
                @Toggle @Phase(Update.class) interface Handling extends PhaseType {}
                """).run("""
                game.setEnabled(%1$s.class, false);
                game.fire("missed");
                game.frame(1);
                game.setEnabled(%1$s.class, true);
                game.fire("seen");
                game.frame(1);
                """.formatted(off))).containsExactly("seen");
    }

    @Test
    void postsAreFiredInOrderAtTheNextFrameAndThoseOfAHandlerAtTheOneAfter() {
        assertThat(
                        Program.of("""
                @Schedule class Game {
                    @RunOn(String.class) void word(String event, Events<Integer> events) { log(event); events.post(9); }
                    @RunOn(Integer.class) void number(Integer event) { log(event); }
                    @Phase(UserInput.class) void input() { log("input"); }
                }
                """)
                                .run(
                                        "game.post(1); game.post(\"a\"); game.post(2); log(\"posted\"); game.frame(1); game.frame(1);"))
                .containsExactly("posted", "1", "a", "2", "input", "9", "input")
                .inOrder();
    }

    @Test
    void postsFromSeveralThreadsAllArriveEachThreadsInOrder() {
        assertThat(Program.of("""
                @Schedule class Game {
                    final int[] next = new int[4];
                    @RunOn(Packet.class) void on(Packet packet) { if (packet.number() != next[packet.sender()]++) log("out of order"); }
                }
                record Packet(int sender, int number) {}
                """).runMain("""
                Game root = new Game();
                GameDispatcher game = new GameDispatcher(root);
                List<Thread> senders = new ArrayList<>();
                for (int sender : new int[] {0, 1, 2, 3}) {
                    senders.add(new Thread(() -> { for (int i = 0; i < 5000; i++) game.post(new Packet(sender, i)); }));
                }
                senders.forEach(Thread::start);
                while (senders.stream().anyMatch(Thread::isAlive)) game.frame(0.01);
                game.frame(0.01);
                log(Arrays.toString(root.next));
                """)).containsExactly("[5000, 5000, 5000, 5000]");
    }

    @Test
    void postsThatFillAPausedHandlersQueueAreAllHandledOnceTheGameResumes() {
        List<String> log = Program.of("""
                @Schedule class Game {
                    int handled;
                    @Phase(Update.class) @RunOn(Integer.class) void on(Integer n) { if (n != handled++) log("lost " + n); }
                    @RunOn(String.class) void command(Dispatcher game) { game.clock().resume(); }
                }
                """).runMain("""
                Game root = new Game();
                GameDispatcher game = new GameDispatcher(root);
                game.clock().pause();
                for (int i = 0; i < 2 * 65_536; i++) {
                    game.post(i);
                    if (i % 1000 == 0) game.frame(0.01);
                }
                game.frame(0.01);
                fails(() -> game.post(-1));
                fails(() -> game.fire(-1));
                game.post("resume");
                game.frame(0.01);
                game.frame(0.01);
                log(root.handled);
                """);
        assertThat(log).hasSize(3);
        assertThat(log.get(0)).startsWith("IllegalStateException: Cannot post java.lang.Integer: 65536");
        assertThat(log.get(1)).startsWith("IllegalStateException: Cannot fire java.lang.Integer: 65536");
        assertThat(log.get(2)).isEqualTo("131072");
    }

    @ParameterizedTest
    @ValueSource(strings = {"events.fire(text)", "events.fire(text, 1)"})
    void aHandlerThatFiresItsOwnEventForEverFailsAtTheStatedDepthAndTheDispatcherGoesOn(String again) {
        List<String> log = Program.of("""
                @Schedule class Game {
                    int depth;
                    @RunOn(String.class) void echo(String text, Events<String> events) { depth++; %s; }
                    @Phase(Update.class) void show() { log(depth); }
                }
                """.formatted(again)).run("""
                for (int i = 0; i < 2; i++) {
                    fails(() -> game.fire("a"));
                    game.frame(1);
                }
                """);
        assertThat(log.get(0)).contains("Cannot fire java.lang.String: events are already nested 64 deep.");
        assertThat(log).containsExactly(log.get(0), "64", log.get(0), "128").inOrder();
    }

    @Test
    void aFrameIsNotCountedInTheDepthOfItsEvents() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @RunOn(Integer.class) void echo(Integer left, Events<Integer> events) {
                        if (left > 1) events.fire(left - 1); else log("deepest");
                    }
                    @Phase(Update.class) void send(Events<Integer> events) {
                        events.fire(64);
                        try { events.fire(65); } catch (IllegalStateException e) { log("refused"); }
                    }
                }
                """).run("game.frame(1); game.frame(1);"))
                .containsExactly("deepest", "refused", "deepest", "refused")
                .inOrder();
    }

    @Test
    void postsBehindOneThatThrewAreFiredInTheNextFrameThoughNothingNewArrives() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @RunOn(Integer.class) void on(Integer n) { if (n < 3) throw new IllegalStateException("no " + n); log(n); }
                }
                """).run("""
                game.frame(1);
                game.post(1);
                game.post(2);
                game.post(3);
                fails(() -> game.frame(1));
                fails(() -> game.frame(1));
                game.frame(1);
                game.frame(1);
                game.post(4);
                game.frame(1);
                """))
                .containsExactly("IllegalStateException: no 1", "IllegalStateException: no 2", "3", "4")
                .inOrder();
    }
}
