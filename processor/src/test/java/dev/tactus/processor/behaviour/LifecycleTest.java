package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LifecycleTest {
    private static final Program HOSTED = Program.of("""
            @Schedule class Game {
                @Phase(Startup.class) void start() { log("start"); }
                @Phase(UserInput.class) void input() { log("input"); }
                @Phase(Draw.class) void draw() { log("draw"); }
                @Phase(Update.class) void logic(float dt) { log("logic " + dt); }
                @Phase(Solve.class) @Toggle void solve() {}
                @Phase(Shutdown.class) void stop() { log("stop"); }
                @RunOn(String.class) void say(String text) { log(text); }
            }
            @Phase(Physics.class) interface Solve extends PhaseType {}
            interface Stranger extends PhaseType {}
            """);

    @Test
    void aHostsLoopRunsJustWhatItAsksFor() {
        assertThat(HOSTED.run("""
                for (int i = 0; i < 3; i++) {
                    game.beginFrame(0.125);
                    game.run(Simulation.class);
                }
                game.run(Draw.class);
                """))
                .containsExactly("start", "logic 0.125", "logic 0.125", "logic 0.125", "draw")
                .inOrder();
    }

    @Test
    void aPhaseThatAHostRunsIsUnderTheClockOfItsAncestors() {
        assertThat(HOSTED.run("""
                game.beginFrame(1);
                game.run(Update.class);
                game.clock().pause();
                game.beginFrame(1);
                game.run(Update.class);
                """)).containsExactly("start", "logic 0.25").inOrder();
    }

    @Test
    void aPhaseThatAHostRunsIsUnderTheConditionsOfItsAncestors() {
        assertThat(Program.of("""
                @Schedule class Game {
                    boolean open;
                    boolean isOpen() { return open; }
                    @Phase(Inner.class) void inside() { log("ran"); open = false; }
                    @Phase(Draw.class) void unlock() { log("unlock"); open = true; }
                }
                @Phase(Update.class) @RunIf(value = Game.class, method = "isOpen") interface Outer extends PhaseType {}
                @Phase(Outer.class) interface Inner extends PhaseType {}
                """)
                        .run("game.beginFrame(1); game.run(Inner.class); game.run(Draw.class); game.run(Inner.class);"))
                .containsExactly("unlock", "ran")
                .inOrder();
    }

    @Test
    void misuseThrowsAMessageThatNamesTheFixAndRunsNothing() {
        List<String> log = HOSTED.run("""
                fails(() -> game.run(Draw.class));
                game.beginFrame(0);
                fails(() -> game.run(Solve.class));
                fails(() -> game.run(Stranger.class));
                fails(() -> game.setState(String.class));
                fails(() -> game.setEnabled(Draw.class, false));
                fails(() -> game.setEnabled(Game.class, "draw", false));
                fails(() -> game.setInterval(Draw.class, 1));
                fails(() -> game.connect(Draw.class, dt -> {}));
                fails(() -> game.setErrorHandler((system, subject, e) -> {}));
                """);
        List<String> fixes = List.of(
                "Call beginFrame first.",
                "start",
                "Run the timed phase above it",
                "List it in @Schedule",
                "Name it in @States",
                "has no @Toggle in this schedule. Add that to it",
                "or name one of [solve]",
                "has no @FixedStep or @Every",
                "Add open = Draw.class",
                "Add onError = ErrorPolicy.CONTINUE");
        assertThat(log).hasSize(fixes.size());
        for (int i = 0; i < fixes.size(); i++) {
            assertThat(log.get(i)).contains(fixes.get(i));
        }
    }

    @Test
    void aClosedDispatcherRefusesEveryCallThatWouldRunOrChangeSomething() {
        List<String> log = HOSTED.run("""
                game.close();
                game.close();
                for (Runnable call : List.<Runnable>of(() -> game.frame(1), () -> game.beginFrame(1), () -> game.runAll(1),
                        () -> game.run(Draw.class), () -> game.fire("x"), () -> game.fire("x", 1), () -> game.post("x"),
                        () -> game.setEnabled(Game.class, true))) {
                    fails(call);
                }
                """);
        assertThat(log).hasSize(8);
        log.forEach(line -> assertThat(line)
                .matches("IllegalStateException: Cannot call \\w+: the dispatcher is closed. Build a new one."));
    }

    @Test
    void startUpRunsOnceBeforeTheFirstEventAndShutdownOnce() {
        assertThat(HOSTED.run("game.fire(\"a\"); game.beginFrame(1); game.close(); game.close();"))
                .containsExactly("start", "a", "stop")
                .inOrder();
    }

    @Test
    void aCloseFromASystemWaitsForTheOutermostCall() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Update.class) void ask(Events<String> events) { events.fire("quit"); }
                    @RunOn(String.class) void quit(Dispatcher game) { game.close(); }
                    @Phase(Last.class) void last() { log("last"); }
                    @Phase(Shutdown.class) void stop() { log("stop"); }
                }
                """).run("game.frame(1); log(\"returned\");"))
                .containsExactly("last", "stop", "returned")
                .inOrder();
    }

    @Test
    void aCloseFromASystemOrAHandlerHoldsAfterManyFramesToo() {
        Program program = Program.of("""
                @Schedule class Game {
                    @Phase(Update.class) void tick(Dispatcher game, FrameTime time) { if (time.frame() == 5) game.close(); }
                    @RunOn(String.class) void quit(Dispatcher game) { game.close(); log("asked"); }
                    @Phase(Shutdown.class) void end(FrameTime time) { log("end " + time.frame()); }
                }
                """);
        String closed = "IllegalStateException: Cannot call frame: the dispatcher is closed. Build a new one.";
        assertThat(program.run("""
                for (int i = 0; i < 5; i++) game.frame(0.1);
                fails(() -> game.frame(0.1));
                GameDispatcher next = new GameDispatcher(new Game());
                for (int i = 0; i < 3; i++) next.frame(0.1);
                next.fire("quit");
                fails(() -> next.frame(0.1));
                """))
                .containsExactly("end 5", closed, "asked", "end 3", closed)
                .inOrder();
    }

    @Test
    void aFrameInsideAFrameIsRefused() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Update.class) void nest(Dispatcher game) { log(fails(() -> game.frame(1)).getClass().getSimpleName()); }
                    @Phase(Last.class) void last(FrameTime time) { log(time.frame()); }
                }
                """).frame())
                .containsAtLeast("IllegalStateException", "1")
                .inOrder();
    }
}
