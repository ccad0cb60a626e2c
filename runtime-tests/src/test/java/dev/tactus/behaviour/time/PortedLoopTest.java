package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PreSimulation;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A hand-written loop with a pause key and a fixed step plays as its ports in the porting guide do. */
final class PortedLoopTest {
    private static final float STEP = 1 / 60f;
    private static final int FRAMES = 2000;

    /** Stands for a frame rate that wavers and stalls. */
    private static final float UNEVEN = 0;

    private static final float[] RATES = {25, 30, 50, 59.94f, 60, 144, UNEVEN};

    record Picture(int steps, float alpha, float played) {}

    static final class World {
        boolean pauseKey;
        boolean paused;
        float unspent;
        int steps;
        float played;
        Picture picture;

        void plainFrame(float dt) {
            paused ^= pauseKey;
            if (!paused) {
                accumulate(Math.min(dt, 0.25f));
                played += Math.min(dt, 0.25f);
            }
            draw(unspent / STEP);
        }

        void accumulate(float dt) {
            for (unspent += dt; unspent >= STEP; unspent -= STEP) {
                step(STEP);
            }
        }

        void step(float dt) {
            assertThat(dt).isEqualTo(STEP);
            steps++;
        }

        void draw(float alpha) {
            picture = new Picture(steps, alpha, played);
        }
    }

    static final class Logic {
        @Phase(UserInput.class)
        static void pause(World world, Dispatcher game) {
            if (world.pauseKey && game.clock().isPaused()) {
                game.clock().resume();
            } else if (world.pauseKey) {
                game.clock().pause();
            }
        }

        @Phase(Update.class)
        static void play(World world, float dt) {
            world.played += dt;
        }
    }

    @Schedule(value = Logic.class, frame = DrawLastFrame.class, rates = @Rate(of = Physics.class, hz = 60))
    record OnPhysics(World world) {
        @Phase(Physics.class)
        void step(float dt) {
            world.step(dt);
        }

        @Phase(Draw.class)
        void draw(FrameTime time) {
            world.draw(time.alpha());
        }
    }

    @Schedule(value = Logic.class, frame = DrawLastFrame.class)
    record OwnAccumulator(World world) {
        @Phase(PreSimulation.class)
        void step(float dt) {
            world.accumulate(dt);
        }

        @Phase(Draw.class)
        void draw() {
            world.draw(world.unspent / STEP);
        }
    }

    @Test
    void portsDrawWhatThePlainLoopDraws() {
        for (float rate : RATES) {
            Random random = new Random(1);
            World plain = new World();
            World onPhysics = new World();
            World ownAccumulator = new World();
            Dispatcher first = new PortedLoopTest_OnPhysicsDispatcher(new OnPhysics(onPhysics));
            Dispatcher second = new PortedLoopTest_OwnAccumulatorDispatcher(new OwnAccumulator(ownAccumulator));

            for (int frame = 1; frame <= FRAMES; frame++) {
                float dt = rate == UNEVEN ? random.nextFloat() * (frame % 50 == 0 ? 2 : 0.04f) : 1 / rate;
                plain.pauseKey = onPhysics.pauseKey = ownAccumulator.pauseKey = random.nextInt(40) == 0;
                plain.plainFrame(dt);
                first.frame(dt);
                second.frame(dt);

                var check = assertWithMessage("frame %s at %s Hz", frame, rate);
                check.that(ownAccumulator.picture).isEqualTo(plain.picture);
                check.that(onPhysics.picture.played()).isEqualTo(plain.picture.played());
                // Rounding decides the frame of a step that is due just as a frame ends.
                check.that(onPhysics.picture.steps() + onPhysics.picture.alpha())
                        .isWithin(0.002f)
                        .of(plain.picture.steps() + plain.picture.alpha());
            }
        }
    }
}
