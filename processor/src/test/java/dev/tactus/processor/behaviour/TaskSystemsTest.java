package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

final class TaskSystemsTest {
    @Test
    void tasksRunInResumeTasksAndThoseOnTheGameClockWaitOutAPause() {
        assertThat(
                        Program.of("""
                @Schedule class Game {
                    @Phase(Startup.class) void start(Tasks tasks) {
                        tasks.onGameClock().delay(0.125, () -> log("game"));
                        tasks.delay(0.25, () -> log("real"));
                        tasks.delay(0.25, () -> log("cancelled")).cancel();
                        tasks.spawn(() -> log("spawned"));
                    }
                    @Phase(Receive.class) void before() { log("<"); }
                    @Phase(Cleanup.class) void after() { log(">"); }
                }
                """)
                                .run(
                                        "game.clock().pause(); game.frame(0.125); game.frame(0.125); game.clock().resume(); game.frame(0.125);"))
                .containsExactly("<", "spawned", ">", "<", "real", ">", "<", "game", ">")
                .inOrder();
    }

    @Test
    void aTaskThatThrowsIsSpentAndTheRestWait() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Startup.class) void start(Tasks tasks) {
                        tasks.spawn(() -> { throw new IllegalStateException("task"); });
                        tasks.spawn(() -> log("next"));
                    }
                }
                """).run("fails(() -> game.frame(1)); game.frame(1); game.frame(1);"))
                .containsExactly("IllegalStateException: task", "next")
                .inOrder();
    }
}
