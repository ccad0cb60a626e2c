package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.behaviour.TaskGame;
import dev.tactus.runtime.SystemException;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class AsyncTest {
    private final TaskGame game = new TaskGame();
    private final Tasks tasks = game.tasks;
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    private void workElsewhere() throws InterruptedException {
        Thread loader = new Thread(jobs.remove());
        loader.start();
        loader.join();
    }

    @Test
    void theResultComesOnceOnTheFramesThreadWhenTheWorkIsDone() throws InterruptedException {
        Task task = tasks.async(jobs::add, () -> "level", result -> {
            game.log.add(result);
            game.log.add(Thread.currentThread());
        });
        assertThat(game.step(1)).isEmpty();
        workElsewhere();
        assertThat(game.log).isEmpty();
        assertThat(task.isActive()).isTrue();
        assertThat(task.remaining()).isEqualTo(0);
        assertThat(tasks.activeCount()).isEqualTo(1);
        assertThat(game.step(0))
                .containsExactly("level", Thread.currentThread())
                .inOrder();
        assertThat(task.isActive()).isFalse();
        assertThat(tasks.activeCount()).isEqualTo(0);
        assertThat(game.step(1)).isEmpty();
    }

    @Test
    void anExecutorThatRunsInPlaceStillWaitsForTheNextPassAndNullIsAResult() {
        tasks.spawn(() -> tasks.async(Runnable::run, () -> null, result -> game.log.add("got " + result)));
        assertThat(game.step(1)).isEmpty();
        assertThat(game.step(1)).containsExactly("got null");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cancellingDropsTheResult(boolean afterTheWork) throws InterruptedException {
        Task task = tasks.async(jobs::add, () -> "level", game.log::add);
        game.step(1);
        if (afterTheWork) {
            workElsewhere();
        }
        task.cancel();
        jobs.forEach(Runnable::run);
        assertThat(game.step(1)).isEmpty();
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void workThatEndsAfterCloseHarmsNothing() {
        Task task = tasks.async(jobs::add, () -> "level", game.log::add);
        game.step(1);
        game.dispatcher.close();
        assertThat(task.isActive()).isFalse();
        jobs.remove().run();
        assertThat(game.log).isEmpty();
        assertThrows(IllegalStateException.class, () -> tasks.async(jobs::add, () -> "late", game.log::add));
        assertThat(jobs).isEmpty();
    }

    @Test
    void aResultOnTheGameClockWaitsOutAPause() {
        game.dispatcher.clock().pause();
        tasks.onGameClock().async(Runnable::run, () -> "game", game.log::add);
        tasks.async(Runnable::run, () -> "real", game.log::add);
        assertThat(game.step(1)).containsExactly("real");
        game.dispatcher.clock().resume();
        assertThat(game.step(1)).containsExactly("game");
    }

    private static String failToLoad() throws IOException {
        throw new IOException("missing");
    }

    @Test
    void aThrowOfTheWorkComesOutOfTheFrameOnce() {
        Task task = tasks.async(Runnable::run, AsyncTest::failToLoad, game.log::add);
        assertThat(assertThrows(SystemException.class, () -> game.step(1)))
                .hasCauseThat()
                .isInstanceOf(IOException.class);
        assertThat(task.isActive()).isFalse();
        assertThat(game.step(1)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTINUE", "DISABLE"})
    void aPolicyThatCatchesIsToldOfTheWorksThrowAndOfThens(ErrorPolicy policy) {
        TaskGame lenient = new TaskGame(policy);
        lenient.dispatcher.setErrorHandler((system, subject, e) -> lenient.log.add(e.getClass()));
        lenient.tasks.async(Runnable::run, AsyncTest::failToLoad, lenient.log::add);
        lenient.tasks.async(Runnable::run, () -> "no number", Integer::parseInt);
        lenient.tasks.async(Runnable::run, () -> "rest", lenient.log::add);
        assertThat(lenient.step(1))
                .containsExactly(IOException.class, NumberFormatException.class, "rest")
                .inOrder();
    }

    @Test
    void anErrorOfTheWorkIsNotLostOnItsThread() throws InterruptedException {
        Callable<String> overflow = () -> {
            throw new StackOverflowError();
        };
        tasks.async(jobs::add, overflow, game.log::add);
        game.step(1);
        workElsewhere();
        assertThrows(StackOverflowError.class, () -> game.step(1));
    }

    @Test
    void anExecutorThatRefusesLeavesNoTask() {
        ExecutorService stopped = Executors.newSingleThreadExecutor();
        stopped.shutdown();
        assertThrows(RejectedExecutionException.class, () -> tasks.async(stopped, () -> "level", game.log::add));
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void noResultIsLostWhileThreadsRaceWithFrames() {
        ExecutorService loaders = Executors.newFixedThreadPool(3);
        List<Object> results = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            int number = i;
            tasks.async(loaders, () -> number, results::add);
            game.step(0);
        }
        loaders.shutdown();
        while (!loaders.isTerminated()) {
            game.step(0);
        }
        game.step(0);
        assertThat(results.size()).isEqualTo(5000);
        assertThat(Set.copyOf(results).size()).isEqualTo(5000);
    }
}
