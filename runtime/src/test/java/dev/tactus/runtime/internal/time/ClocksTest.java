package dev.tactus.runtime.internal.time;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.runtime.internal.plan.EmptyPlan;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Most frames take a short cut, which must give what the rules do. */
final class ClocksTest {
    private static final double PER_SECOND = 705_600_000;

    private final Clocks clocks = new Clocks(new EmptyPlan());

    private void frame(double dt) {
        clocks.game.checkFrame(dt);
        clocks.game.beginFrame(dt);
    }

    @Property(tries = 100, seed = "1")
    void bothClocksFollowTheRulesWhateverIsSetBetweenFrames(@ForAll long seed) {
        Clocks own = new Clocks(new EmptyPlan());
        Random random = new Random(seed);
        double cap = 0.25;
        long real = 0;
        long game = 0;
        for (int frame = 1; frame <= 300; frame++) {
            switch (random.nextInt(30)) {
                case 0 -> own.game.pause();
                case 1, 2, 3 -> own.game.resume();
                case 4 -> own.game.setScale(3 * random.nextDouble());
                case 5, 6, 7 -> own.game.setScale(1);
                case 8 -> {
                    cap = 2 * random.nextDouble();
                    own.game.setMaxDelta(cap);
                }
                default -> {}
            }
            double[] choices = {0, -0.0, 1e-10, 1.0 / 60, cap, cap + 1e-9, 3 * random.nextDouble()};
            double dt = choices[random.nextInt(choices.length)];
            long ticks = (long) Math.rint(dt * PER_SECOND);
            long capped = Math.min(ticks, (long) Math.rint(cap * PER_SECOND));
            long scaled = own.game.isPaused() ? 0 : Math.round(capped * own.game.scale());
            real += ticks;
            game += scaled;

            own.game.checkFrame(dt);
            own.game.beginFrame(dt);

            assertThat(own.frame()).isEqualTo(frame);
            assertThat(own.real.dt()).isEqualTo(ticks / PER_SECOND);
            assertThat(own.game.dt()).isEqualTo(scaled / PER_SECOND);
            assertThat(own.real.floatDt()).isEqualTo((float) own.real.dt());
            assertThat(own.game.floatDt()).isEqualTo((float) own.game.dt());
            assertThat(own.real.elapsedTicks()).isEqualTo(real);
            assertThat(own.game.elapsedTicks()).isEqualTo(game);
            assertThat(own.game.isRunning()).isEqualTo(!own.game.isPaused());
        }
    }

    @Example
    void aBadDtIsRefusedAfterOrdinaryFramesToo() {
        frame(0.125);
        frame(0.125);
        for (double dt : new double[] {-1e-12, Double.NaN, Double.POSITIVE_INFINITY, 1e11}) {
            assertThrows(IllegalArgumentException.class, () -> frame(dt));
        }
        assertThat(clocks.real.elapsed()).isEqualTo(0.25);
    }

    @Example
    void theRealClockKeepsItsLeadAfterAPause() {
        clocks.game.pause();
        frame(10);
        clocks.game.resume();
        for (int i = 0; i < 4; i++) {
            frame(0.125);
        }
        assertThat(clocks.real.elapsed()).isEqualTo(10.5);
        assertThat(clocks.game.elapsed()).isEqualTo(0.5);
    }

    @Example
    void aShortFrameIsRefusedOnceTheGameClockIsFull() {
        clocks.game.setScale(4 * (Long.MAX_VALUE / PER_SECOND - 0.5));
        frame(0.25);
        clocks.game.setScale(1);
        frame(0.2);
        frame(0.2);
        assertThrows(IllegalArgumentException.class, () -> frame(0.2));
        assertThat(clocks.real.elapsed()).isEqualTo(0.65);
    }

    @Example
    void aShortFrameIsRefusedOnceTheRealClockIsFull() {
        frame(Long.MAX_VALUE / PER_SECOND - 0.5);
        frame(0.2);
        frame(0.2);
        assertThrows(IllegalArgumentException.class, () -> frame(0.2));
        assertThat(clocks.frame()).isEqualTo(3);
    }
}
