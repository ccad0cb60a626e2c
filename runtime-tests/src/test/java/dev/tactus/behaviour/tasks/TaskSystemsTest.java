package dev.tactus.behaviour.tasks;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Receive;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Tasks;
import org.junit.jupiter.api.Test;

final class TaskSystemsTest {
    private final Log log = new Log();

    @Schedule(Game.class)
    record Game(Log log) {
        @Phase(Startup.class)
        void start(Tasks tasks) {
            tasks.onGameClock().delay(0.125, log.adds("game"));
            tasks.delay(0.25, log.adds("real"));
            tasks.delay(0.25, log.adds("cancelled")).cancel();
            tasks.spawn(log.adds("spawned"));
        }

        @Phase(Receive.class)
        void before() {
            log.add("<");
        }

        @Phase(Cleanup.class)
        void after() {
            log.add(">");
        }
    }

    @Test
    void tasksRunInResumeTasksAndThoseOnTheGameClockWaitOutAPause() {
        var game = new TaskSystemsTest_GameDispatcher(new Game(log));
        game.clock().pause();
        Frames.play(game, 3, 0.125);
        game.clock().resume();
        game.frame(0.125);
        log.expect("<", "spawned", ">", "<", ">", "<", "real", ">", "<", "game", ">");
    }

    @Schedule(Failing.class)
    record Failing(Log log) {
        @Phase(Startup.class)
        void start(Tasks tasks) {
            tasks.spawn(() -> {
                throw new IllegalStateException("task");
            });
            tasks.spawn(log.adds("next"));
        }
    }

    @Test
    void aTaskThatThrowsIsSpentAndTheRestWait() {
        var game = new TaskSystemsTest_FailingDispatcher(new Failing(log));
        log.addThrownBy(() -> game.frame(1));
        Frames.play(game, 2, 1);
        log.expect("IllegalStateException: task", "next");
    }
}
