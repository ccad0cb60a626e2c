package dev.tactus.ownloop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.PooledEngine;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngine;
import dev.tactus.ownloop.RandomGame.Ping;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random games match Ashley's own loop bit for bit, whichever of their systems are listed. */
class OwnLoopTest {
    private static final int SEEDS = Integer.getInteger("ownloop.seeds", 60);

    static final class Handler {
        private final RandomGame game;

        Handler(RandomGame game, Events<Ping> pings) {
            this.game = game;
            game.fire = pings::fire;
        }

        @RunOn(Ping.class)
        void handle(Ping ping) {
            game.handle(ping);
        }
    }

    @Schedule(Handler.class)
    record None(ScheduledEngine engine, RandomGame game, Workers workers) {}

    @Schedule({Handler.class, RandomGame.B.class, RandomGame.D.class, RandomGame.E.class})
    record Some(ScheduledEngine engine, RandomGame game, Workers workers) {}

    @Schedule({
        Handler.class,
        RandomGame.A.class,
        RandomGame.B.class,
        RandomGame.C.class,
        RandomGame.Cooling.class,
        RandomGame.D.class,
        RandomGame.Sensing.class,
        RandomGame.E.class,
        RandomGame.F.class
    })
    record All(ScheduledEngine engine, RandomGame game, Workers workers) {}

    private static Dispatcher dispatcher(int listing, ScheduledEngine engine, RandomGame game, Workers workers) {
        return switch (listing) {
            case 0 -> new OwnLoopTest_NoneDispatcher(new None(engine, game, workers));
            case 1 -> new OwnLoopTest_SomeDispatcher(new Some(engine, game, workers));
            default -> new OwnLoopTest_AllDispatcher(new All(engine, game, workers));
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void everyFrameOfEverySeedIsTheSame(int threads) {
        long pings = 0;
        try (Workers workers = Workers.of(threads)) {
            for (int seed = 0; seed < SEEDS; seed++) {
                pings += play(1000 * threads + seed, workers);
            }
        }
        assertThat(pings).isGreaterThan(5 * SEEDS);
    }

    private static long play(int seed, Workers workers) {
        boolean pooled = seed % 2 == 0;
        Engine ashley = pooled ? new PooledEngine() : new Engine();
        ScheduledEngine engine = pooled ? new ScheduledEngine() : ScheduledEngine.unpooled();
        RandomGame expected = new RandomGame(ashley, seed);
        RandomGame actual = new RandomGame(engine, seed);
        try (Dispatcher tactus = dispatcher(seed % 3, engine, actual, workers)) {
            for (int frame = 0; frame < 60; frame++) {
                ashley.update(expected.betweenFrames());
                tactus.frame(actual.betweenFrames());
                assertWithMessage("seed %s, frame %s", seed, frame)
                        .that(actual.takeLog())
                        .isEqualTo(expected.takeLog());
            }
        }
        return actual.pings;
    }
}
