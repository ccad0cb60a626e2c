package dev.tactus.ownloop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.artemis.InvocationStrategy;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.artemis.ScheduledStrategy;
import dev.tactus.ownloop.RandomGame.Ping;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random games match artemis's own loop bit for bit, whichever of their systems are listed. */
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
    record None(ScheduledStrategy strategy, RandomGame game, Workers workers) {}

    @Schedule({Handler.class, RandomGame.B.class, RandomGame.D.class})
    record Some(ScheduledStrategy strategy, RandomGame game, Workers workers) {}

    @Schedule({
        Handler.class,
        RandomGame.A.class,
        RandomGame.B.class,
        RandomGame.C.class,
        RandomGame.Cooling.class,
        RandomGame.D.class,
        RandomGame.Sensing.class,
        RandomGame.E.class
    })
    record All(ScheduledStrategy strategy, RandomGame game, Workers workers) {}

    private static Dispatcher dispatcher(int listing, ScheduledStrategy strategy, RandomGame game, Workers workers) {
        return switch (listing) {
            case 0 -> new OwnLoopTest_NoneDispatcher(new None(strategy, game, workers));
            case 1 -> new OwnLoopTest_SomeDispatcher(new Some(strategy, game, workers));
            default -> new OwnLoopTest_AllDispatcher(new All(strategy, game, workers));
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
        ScheduledStrategy strategy = new ScheduledStrategy();
        RandomGame expected = new RandomGame(new InvocationStrategy(), seed);
        RandomGame actual = new RandomGame(strategy, seed);
        try (Dispatcher tactus = dispatcher(seed % 3, strategy, actual, workers)) {
            for (int frame = 0; frame < 60; frame++) {
                expected.world.setDelta(expected.betweenFrames());
                expected.world.process();
                tactus.frame(actual.betweenFrames());
                assertWithMessage("seed %s, frame %s", seed, frame)
                        .that(actual.takeLog())
                        .isEqualTo(expected.takeLog());
            }
        }
        return actual.pings;
    }
}
