package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.TaskGame;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.BlockingScript;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.SystemException;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Waiter;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.Test;

final class BlockingScriptTest {
    private final TaskGame game = new TaskGame();
    private final Tasks tasks = game.tasks;
    private final List<Thread> threads = new ArrayList<>();
    private final ThreadFactory factory = body -> {
        Thread thread = new Thread(body);
        thread.setDaemon(true);
        threads.add(thread);
        return thread;
    };

    private Task start(BlockingScript script) {
        return tasks.blockingScript(factory, script);
    }

    private Task sleeper(Runnable cleanUp) {
        return start(waiter -> {
            try {
                waiter.waitFor(1000);
                game.log.add("woke");
            } catch (Exception e) {
                game.log.add("caught");
            } finally {
                cleanUp.run();
            }
        });
    }

    private void assertThreadsEnd() throws InterruptedException {
        assertThat(threads).isNotEmpty();
        for (Thread thread : threads) {
            thread.join(60_000);
            assertThat(thread.isAlive()).isFalse();
        }
    }

    @Test
    void waitsInTheMiddleOfAMethodOnAThreadFromTheFactory() throws InterruptedException {
        Task task = start(waiter -> {
            game.log.add(Thread.currentThread());
            game.log.add(waiter.waitFor(1));
        });
        assertThat(game.step(0)).containsExactlyElementsIn(threads);
        assertThat(game.step(0.75)).isEmpty();
        assertThat(game.step(0.75)).containsExactly(1.5);
        assertThat(task.isActive()).isFalse();
        assertThreadsEnd();
    }

    @Test
    void neverRunsAtTheSameTimeAsTheFrameOrAnotherScript() {
        for (int i = 0; i < 3; i++) {
            int id = i;
            start(waiter -> {
                while (game.log.add(id)) {
                    waiter.waitFor(0);
                }
            });
        }
        for (int frame = 0; frame < 300; frame++) {
            assertThat(game.step(1)).containsExactly(0, 1, 2).inOrder();
        }
        game.dispatcher.close();
    }

    @Test
    void cancelUnwindsItBeforeReturning() throws InterruptedException {
        Task task = sleeper(game.logs("finally"));
        game.dispatcher.frame(0);
        task.cancel();
        assertThat(game.log).containsExactly("finally");
        assertThreadsEnd();
    }

    @Test
    void oneThatIsCancelledBeforeItStartsGetsNoThread() {
        sleeper(game.logs("finally")).cancel();
        assertThat(game.step(1)).isEmpty();
        assertThat(threads).isEmpty();
    }

    @Test
    void closeUnwindsThemAllEvenIfOneThrows() throws InterruptedException {
        sleeper(() -> {
            throw new ArithmeticException();
        });
        sleeper(game.logs("finally"));
        game.dispatcher.frame(0);
        assertThrows(ArithmeticException.class, game.dispatcher::close);
        assertThat(game.log).containsExactly("finally");
        assertThreadsEnd();
    }

    @Test
    void aResourceThatFailsToCloseWhileUnwindingIsReported() {
        Task task = start(waiter -> {
            java.io.Closeable file = () -> {
                throw new IOException("full");
            };
            try (file) {
                waiter.waitFor(1);
            }
        });
        game.dispatcher.frame(0);
        assertThat(assertThrows(SystemException.class, task::cancel))
                .hasCauseThat()
                .hasMessageThat()
                .isEqualTo("full");
    }

    @Test
    void mayFireSpawnAndCloseWhileItHasControl() throws InterruptedException {
        start(waiter -> {
            try {
                game.fire("event");
                tasks.spawn(game.logs("spawned"));
                waiter.waitFor(0);
                game.dispatcher.close();
                game.log.add("closing");
                waiter.waitFor(0);
            } finally {
                game.log.add("finally");
            }
        });
        assertThat(game.step(1)).containsExactly("event");
        assertThat(game.step(1))
                .containsExactly("spawned", "closing", "finally")
                .inOrder();
        assertThreadsEnd();
    }

    @Test
    void scriptsMayCancelThemselvesAndEachOther() throws InterruptedException {
        Task[] self = new Task[1];
        Task other = sleeper(() -> self[0].cancel());
        self[0] = start(waiter -> {
            other.cancel();
            game.log.add(self[0].isActive());
            waiter.waitFor(0);
            game.log.add("woke");
        });
        assertThat(game.step(1)).containsExactly(false);
        assertThat(tasks.activeCount()).isEqualTo(0);
        assertThreadsEnd();
    }

    @Test
    void aCheckedExceptionComesOutOfTheFrame() {
        IOException thrown = new IOException();
        Task task = start(waiter -> {
            throw thrown;
        });
        assertThat(assertThrows(SystemException.class, () -> game.dispatcher.frame(1)))
                .hasCauseThat()
                .isSameInstanceAs(thrown);
        assertThat(task.isActive()).isFalse();
    }

    @Test
    void oneThatSwallowsItsCancellationIsAnErrorAndNotAHang() {
        Task task = start(waiter -> {
            while (true) {
                try {
                    waiter.waitFor(1);
                } catch (Throwable e) {
                    game.log.add(e);
                }
            }
        });
        game.dispatcher.frame(0);
        assertThat(assertThrows(IllegalStateException.class, task::cancel))
                .hasMessageThat()
                .endsWith("catch Exception, not Throwable.");
    }

    @Test
    void aWaiterRefusesOtherThreads() {
        start(waiter -> tasks.spawn(() -> waiter.waitFor(1)));
        game.dispatcher.frame(0);
        assertThat(assertThrows(IllegalStateException.class, () -> game.dispatcher.frame(0)))
                .hasMessageThat()
                .endsWith("use Tasks.delay.");
    }

    @Schedule(Dialogue.class)
    record Dialogue(ThreadFactory threads, Log log) {
        @Phase(Startup.class)
        void start(Tasks tasks, Events<Waiter> lines) {
            tasks.blockingScript(threads, waiter -> {
                try {
                    lines.fire(waiter);
                    log.add("waited " + waiter.waitFor(1));
                    waiter.waitFor(100);
                } finally {
                    log.add("unwound");
                }
            });
        }

        @RunOn(Waiter.class)
        void speak(Waiter waiter) {
            assertThrows(IllegalStateException.class, () -> waiter.waitFor(1));
            log.add("refused");
        }

        @Phase(Shutdown.class)
        void stop() {
            log.add("shutdown");
        }
    }

    @Test
    void aHandlerCannotWaitForTheScriptThatFiredItsEvent() throws InterruptedException {
        Log log = new Log();
        try (Dispatcher dialogue = new BlockingScriptTest_DialogueDispatcher(new Dialogue(factory, log))) {
            dialogue.frame(1);
            dialogue.frame(1);
        }
        log.expect("refused", "waited 1.0", "shutdown", "unwound");
        assertThreadsEnd();
    }

    @Test
    void aScriptCannotWaitInsideARange() {
        start(waiter -> Workers.serial().forRange(0, 1, i -> waiter.waitFor(1)));
        assertThrows(IllegalStateException.class, () -> game.dispatcher.frame(0));
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void aFactoryThatRefusesEndsTheTask() {
        Task task = tasks.blockingScript(body -> null, waiter -> {});
        assertThat(assertThrows(IllegalStateException.class, () -> game.dispatcher.frame(0)))
                .hasMessageThat()
                .contains("made no thread");
        assertThat(task.isActive()).isFalse();
    }
}
