package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class ClocksTest {
    private static final double PER_SECOND = 705_600_000;

    record Seen(double dt, float floatDt, double elapsed) {}

    @Schedule(Game.class)
    static final class Game {
        private Seen real;
        private Seen pausable;

        @Phase(UserInput.class)
        void onRealClock(float dt, FrameTime time) {
            real = new Seen(time.dt(), dt, time.elapsed());
            pausable = null;
        }

        @Phase(Update.class)
        void onGameClock(float dt, FrameTime time) {
            pausable = new Seen(time.dt(), dt, time.elapsed());
        }
    }

    private final Game seen = new Game();
    private final Dispatcher dispatcher = new ClocksTest_GameDispatcher(seen);
    private final GameClock clock = dispatcher.clock();

    private void frame(double dt) {
        dispatcher.frame(dt);
    }

    private static void assertSaw(Seen seen, long ticks, long elapsedTicks) {
        assertThat(seen.dt()).isWithin(1 / PER_SECOND).of(ticks / PER_SECOND);
        assertThat(seen.floatDt()).isEqualTo((float) seen.dt());
        assertThat(seen.elapsed()).isEqualTo(elapsedTicks / PER_SECOND);
    }

    @Test
    void bothClocksFollowTheRulesWhateverIsSetBetweenFrames() {
        Random random = new Random(1);
        double cap = 0.25;
        long real = 0;
        long game = 0;
        for (int frame = 1; frame <= 30_000; frame++) {
            switch (random.nextInt(30)) {
                case 0 -> clock.pause();
                case 1, 2, 3 -> clock.resume();
                case 4 -> clock.setScale(3 * random.nextDouble());
                case 5, 6, 7 -> clock.setScale(1);
                case 8 -> {
                    cap = 2 * random.nextDouble();
                    clock.setMaxDelta(cap);
                }
                default -> {}
            }
            double[] choices = {0, -0.0, 1e-10, 1.0 / 60, cap, cap + 1e-9, 3 * random.nextDouble()};
            double dt = choices[random.nextInt(choices.length)];
            long ticks = (long) Math.rint(dt * PER_SECOND);
            long capped = Math.min(ticks, (long) Math.rint(cap * PER_SECOND));
            long scaled = clock.isPaused() ? 0 : Math.round(capped * clock.scale());
            real += ticks;
            game += scaled;

            frame(dt);

            assertThat(dispatcher.time().frame()).isEqualTo(frame);
            assertSaw(seen.real, ticks, real);
            if (clock.isPaused()) {
                assertThat(seen.pausable).isNull();
            } else {
                assertSaw(seen.pausable, scaled, game);
            }
        }
    }

    @Test
    void aBadDtIsRefusedAfterOrdinaryFramesToo() {
        frame(0.125);
        frame(0.125);
        for (double dt : new double[] {-1e-12, Double.NaN, Double.POSITIVE_INFINITY, 1e11}) {
            assertThrows(IllegalArgumentException.class, () -> frame(dt));
        }
        assertThat(dispatcher.time().elapsed()).isEqualTo(0.25);
    }

    @Test
    void theRealClockKeepsItsLeadAfterAPause() {
        clock.pause();
        frame(10);
        clock.resume();
        for (int i = 0; i < 4; i++) {
            frame(0.125);
        }
        assertThat(dispatcher.time().elapsed()).isEqualTo(10.5);
        assertThat(seen.pausable.elapsed()).isEqualTo(0.5);
    }

    @Test
    void aShortFrameIsRefusedOnceTheGameClockIsFull() {
        clock.setScale(4 * (Long.MAX_VALUE / PER_SECOND - 0.5));
        frame(0.25);
        clock.setScale(1);
        frame(0.2);
        frame(0.2);
        assertThrows(IllegalArgumentException.class, () -> frame(0.2));
        assertThat(dispatcher.time().elapsed()).isEqualTo(0.65);
    }

    @Test
    void aShortFrameIsRefusedOnceTheRealClockIsFull() {
        frame(Long.MAX_VALUE / PER_SECOND - 0.5);
        frame(0.2);
        frame(0.2);
        assertThrows(IllegalArgumentException.class, () -> frame(0.2));
        assertThat(dispatcher.time().frame()).isEqualTo(3);
    }
}
