package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Heap;
import dev.tactus.behaviour.TaskGame;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.Workers;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TasksTest {
    private final TaskGame game = new TaskGame();
    private final Tasks tasks = game.tasks;
    private long wallNanos;
    private int clockReads;

    private final TimeSource wall = new TimeSource() {
        @Override
        public long nanoTime() {
            clockReads++;
            return wallNanos;
        }

        @Override
        public void waitUntil(long deadline) {
            throw new AssertionError("Tasks never wait on the wall clock.");
        }
    };

    @Test
    void aSpawnedTaskRunsOnceInTheNextPass() {
        Task task = tasks.spawn(game.logs("a"));
        assertThat(game.log).isEmpty();
        assertThat(task.isActive()).isTrue();
        assertThat(game.step(0)).containsExactly("a");
        assertThat(task.isActive()).isFalse();
        assertThat(game.step(1)).isEmpty();
    }

    @Test
    void aDelayLastsAtLeastTheMinimum() {
        tasks.delay(0, game.logs("a"));
        assertThat(game.step(0.029)).isEmpty();
        assertThat(game.step(0.001)).containsExactly("a");
        tasks.setMinimumWait(0);
        tasks.delay(0, game.logs("b"));
        assertThat(game.step(0)).containsExactly("b");
    }

    @Test
    void equalDeadlinesKeepTheirOrderAcrossClocks() {
        tasks.delay(0.2, game.logs("a"));
        tasks.onGameClock().delay(0.2, game.logs("b"));
        tasks.delay(0.2, game.logs("c"));
        tasks.onGameClock().delay(0.1, game.logs("early"));
        assertThat(game.step(0.25)).containsExactly("early", "a", "b", "c").inOrder();
    }

    @Test
    void tasksRunInOrderOfDeadlineWhicheverAreCancelled() {
        record Sleeper(int id, int seconds, Task task) {}
        Random random = new Random(1);
        List<Sleeper> sleepers = new ArrayList<>();
        for (int id = 0; id < 5000; id++) {
            int seconds = 1 + random.nextInt(100);
            sleepers.add(new Sleeper(id, seconds, tasks.delay(seconds, game.logs(id))));
            if (random.nextInt(3) == 0) {
                sleepers.remove(random.nextInt(sleepers.size())).task().cancel();
            }
        }
        assertThat(tasks.activeCount()).isEqualTo(sleepers.size());
        sleepers.sort(Comparator.comparingInt(Sleeper::seconds));
        assertThat(game.step(100)).isEqualTo(sleepers.stream().map(Sleeper::id).toList());
    }

    @Test
    void aScriptLearnsHowLongItReallyWaited() {
        tasks.script(waited -> game.log.add(waited) && waited < 1 ? 1 : Script.DONE);
        assertThat(game.step(0.25)).containsExactly(0.25);
        assertThat(game.step(0.75)).isEmpty();
        assertThat(game.step(0.75)).containsExactly(1.5);
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void theGameClockScalesAndPausesItsTasksAlone() {
        game.dispatcher.clock().setScale(0.5);
        tasks.onGameClock().delay(0.2, game.logs("game"));
        tasks.delay(0.2, game.logs("real"));
        assertThat(game.step(0.2)).containsExactly("real");
        game.dispatcher.clock().pause();
        tasks.onGameClock().spawn(game.logs("spawned"));
        assertThat(game.step(10)).isEmpty();
        game.dispatcher.clock().resume();
        assertThat(game.step(0.2)).containsExactly("spawned", "game").inOrder();
    }

    @Test
    void whatATaskStartsWaitsForTheNextPass() {
        tasks.setMinimumWait(0);
        tasks.spawn(this::spawnForEver);
        tasks.script(waited -> game.log.add("script") ? 0 : 1);
        for (int i = 0; i < 3; i++) {
            assertThat(game.step(0)).containsExactly("spawn", "script").inOrder();
        }
    }

    private void spawnForEver() {
        game.log.add("spawn");
        tasks.spawn(this::spawnForEver);
    }

    @Test
    void whatTheBudgetLeavesGoesFirstInTheNextPass() {
        tasks.setTimeSource(wall);
        tasks.setBudget(0.1);
        game.dispatcher.clock().setScale(0);
        for (int i = 0; i < 4; i++) {
            tasks.onGameClock().spawn(slow(i));
        }
        assertThat(game.step(1)).containsExactly(0, 1, 2).inOrder();
        tasks.spawn(slow("new"));
        assertThat(game.step(1)).containsExactly(3, "new").inOrder();
    }

    private Runnable slow(Object entry) {
        return () -> {
            game.log.add(entry);
            wallNanos += 40_000_000;
        };
    }

    static final class Chores {
        Chores(Tasks tasks, TasksTest test) {
            tasks.setTimeSource(test.wall);
            for (int i = 0; i < 5; i++) {
                tasks.spawn(test.slow(i));
            }
        }

        void update() {}
    }

    @Schedule(Chores.class)
    record Plain(TasksTest test) {}

    @Schedule(
            value = Chores.class,
            saveable = true,
            unsaved = {Tasks.class, TasksTest.class})
    record Saved(TasksTest test) {}

    @Test
    void theBudgetIsATenthOfASecondAtFirst() {
        new TasksTest_PlainDispatcher(new Plain(this)).frame(0);
        assertThat(game.log).hasSize(3);
    }

    @Test
    void aSaveableGameRunsTheSameTasksOnASlowMachine() {
        new TasksTest_SavedDispatcher(new Saved(this)).frame(0);
        assertThat(game.log).hasSize(5);
    }

    @Test
    void aBudgetOfNothingStillRunsOneTaskAPass() {
        tasks.setTimeSource(wall);
        tasks.setBudget(0);
        tasks.spawn(slow("a"));
        tasks.spawn(slow("b"));
        assertThat(game.step(0)).containsExactly("a");
        assertThat(game.step(0)).containsExactly("b");
    }

    @Test
    void anUnlimitedBudgetNeverReadsTheWallClock() {
        tasks.setTimeSource(wall);
        for (int i = 0; i < 100; i++) {
            tasks.spawn(slow(i));
        }
        assertThat(game.step(0)).hasSize(100);
        assertThat(clockReads).isEqualTo(0);
    }

    @Test
    void aScriptCanCancelItselfAndOneThatIsDue() {
        Task[] handles = new Task[2];
        handles[0] = tasks.script(waited -> {
            handles[0].cancel();
            handles[1].cancel();
            game.log.add("went on");
            return 0;
        });
        handles[1] = tasks.spawn(game.logs("cancelled"));
        assertThat(game.step(1)).containsExactly("went on");
        assertThat(game.step(1)).isEmpty();
        handles[0].cancel();
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void aCancelledSleeperIsLetGoAtOnce() {
        tasks.delay(1, game.logs("stays"));
        WeakReference<Task> sleeper = new WeakReference<>(tasks.delay(1000, game.logs("goes")));
        sleeper.get().cancel();
        System.gc();
        assertThat(sleeper.get()).isNull();
        assertThat(game.step(1000)).containsExactly("stays");
    }

    @Test
    void aTaskThatThrowsIsSpentAndTheRestWait() {
        Task thrower = tasks.script(waited -> {
            throw new ArithmeticException();
        });
        tasks.spawn(game.logs("rest"));
        assertThrows(ArithmeticException.class, () -> game.dispatcher.frame(1));
        assertThat(thrower.isActive()).isFalse();
        assertThat(game.log).isEmpty();
        assertThat(game.step(1)).containsExactly("rest");
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTINUE", "DISABLE"})
    void aPolicyThatCatchesReportsOnceAndGoesOn(ErrorPolicy policy) {
        TaskGame lenient = new TaskGame(policy);
        lenient.dispatcher.setErrorHandler((name, subject, e) -> lenient.log.add(name + ": " + e.getMessage()));
        lenient.tasks.script(waited -> -1);
        lenient.tasks.spawn(lenient.logs("rest"));
        assertThat(lenient.step(1))
                .containsExactly(
                        "A task of " + TasksTest.class.getName()
                                + ": The script asked to wait -1.0 s. Return 0 or more, Script.NEXT_FRAME or Script.DONE.",
                        "rest")
                .inOrder();
        assertThat(lenient.step(1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.NEGATIVE_INFINITY})
    void aBadTimeIsRefusedAndStartsNothing(double seconds) {
        assertThrows(IllegalArgumentException.class, () -> tasks.delay(seconds, game.logs("a")));
        assertThrows(IllegalArgumentException.class, () -> tasks.setMinimumWait(seconds));
        assertThrows(IllegalArgumentException.class, () -> tasks.setBudget(seconds));
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void aParallelSectionCanNeitherStartNorCancelOne() {
        Task task = tasks.spawn(game.logs("a"));
        Workers workers = Workers.serial();
        assertThrows(IllegalStateException.class, () -> workers.forRange(0, 1, i -> task.cancel()));
        assertThrows(IllegalStateException.class, () -> workers.forRange(0, 1, i -> tasks.spawn(game.logs("b"))));
        assertThat(game.step(1)).containsExactly("a");
    }

    @Test
    void closingCancelsEverythingAndRefusesMore() {
        Task real = tasks.delay(1, game.logs("a"));
        Task onGame = tasks.onGameClock().delay(1, game.logs("b"));
        game.dispatcher.close();
        assertThat(real.isActive() || onGame.isActive()).isFalse();
        assertThat(assertThrows(IllegalStateException.class, () -> tasks.spawn(game.logs("c"))))
                .hasMessageThat()
                .endsWith("the dispatcher is closed. Build a new one.");
    }

    @Test
    void steadyScriptsAmongManySleepersAllocateNothing() {
        tasks.setBudget(1000);
        for (int i = 0; i < 100_000; i++) {
            tasks.delay(1e6, () -> {});
        }
        int[] runs = {0};
        tasks.script(waited -> ++runs[0] % 2 * 0.01);
        assertThat(Heap.steadyAllocation(() -> game.dispatcher.frame(0.05))).isEqualTo(0);
        assertThat(runs[0]).isEqualTo(5000);
    }
}
