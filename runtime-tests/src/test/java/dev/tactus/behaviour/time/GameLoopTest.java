package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.behaviour.TaskGame;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.TimeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class GameLoopTest {
    private static final long SECOND = 1_000_000_000L;

    private final TaskGame game = new TaskGame();
    private final LateClock clock = new LateClock();
    private final List<Long> starts = new ArrayList<>();

    /** Starts just before it wraps around, and oversleeps by what it is told to. */
    private static final class LateClock implements TimeSource {
        static final long ORIGIN = Long.MAX_VALUE - SECOND / 2;
        long now = ORIGIN;
        long oversleep;

        @Override
        public long nanoTime() {
            return now;
        }

        @Override
        public void waitUntil(long deadline) {
            now = deadline + oversleep;
        }
    }

    private void everyFrame(Runnable action) {
        game.tasks.setMinimumWait(0);
        game.tasks.script(waited -> {
            action.run();
            return 0;
        });
    }

    private void run(GameLoop loop, int frames, long firstFrameNanos) {
        everyFrame(() -> {
            starts.add(clock.now - LateClock.ORIGIN);
            clock.now += starts.size() == 1 ? firstFrameNanos : 0;
            if (starts.size() == frames) {
                loop.stop();
            }
        });
        loop.run(game.dispatcher);
    }

    @Test
    void latenessDoesNotAddUpOverAnHour() {
        clock.oversleep = 700_000;
        run(new GameLoop(60, clock), 216_001, 0);
        assertThat(starts.get(216_000)).isEqualTo(3600 * SECOND + 700_000);
        assertThat(game.dispatcher.time().elapsed()).isWithin(1e-9).of(3600 + 1.0 / 60);
    }

    @Test
    void catchesUpAfterASlowFrame() {
        GameLoop loop = new GameLoop(10, clock);
        run(loop, 4, SECOND / 4);
        assertThat(starts)
                .containsExactly(0L, SECOND / 4, SECOND / 4, 3 * SECOND / 10)
                .inOrder();
        assertThat(loop.droppedFrames()).isEqualTo(0);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 99", "0.25, 3, 97", "1, 11, 89"})
    void dropsTheFramesBeyondTheCatchUp(double catchUp, int backToBack, int dropped) {
        GameLoop loop = new GameLoop(10, clock);
        loop.setMaxCatchUp(catchUp);
        run(loop, backToBack + 2, 10 * SECOND);
        assertThat(Collections.frequency(starts, 10 * SECOND)).isEqualTo(backToBack);
        assertThat(starts.get(backToBack + 1)).isEqualTo(101 * SECOND / 10);
        assertThat(loop.droppedFrames()).isEqualTo(dropped);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anotherThreadEndsALongWait(boolean byInterrupt) throws InterruptedException {
        GameLoop loop = new GameLoop(0.0001);
        Thread runner = new Thread(() -> loop.run(game.dispatcher));
        runner.setDaemon(true);
        runner.start();
        while (runner.isAlive() && runner.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        if (byInterrupt) {
            runner.interrupt();
        } else {
            loop.stop();
        }
        runner.join(60_000);
        assertThat(runner.isAlive()).isFalse();
        assertThat(game.dispatcher.time().frame()).isEqualTo(1);
    }

    @Test
    void aStopBeforeRunIsNotLost() {
        GameLoop loop = new GameLoop(60, clock);
        loop.stop();
        loop.run(game.dispatcher);
        assertThat(game.dispatcher.time().frame()).isEqualTo(0);
    }

    @Test
    void refusesToRunTwiceAtOnceButRunsAgainAfterAThrow() {
        GameLoop loop = new GameLoop(60, clock);
        game.tasks.spawn(() -> loop.run(game.dispatcher));
        assertThat(assertThrows(IllegalStateException.class, () -> loop.run(game.dispatcher)))
                .hasMessageThat()
                .contains("running already");
        run(loop, 2, 0);
        assertThat(starts).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -60, Double.NaN, Double.POSITIVE_INFINITY})
    void refusesABadRate(double hz) {
        assertThrows(IllegalArgumentException.class, () -> new GameLoop(hz));
    }
}
