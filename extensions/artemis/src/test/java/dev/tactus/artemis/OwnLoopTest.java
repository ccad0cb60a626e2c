package dev.tactus.artemis;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.artemis.InvocationStrategy;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.artemis.RandomGame.Ping;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import org.junit.jupiter.api.Test;

/** Random games match artemis's own loop bit for bit, whichever of their systems are listed. */
class OwnLoopTest {
    static final class Handler {
        @RunOn(Ping.class)
        static void handle(Ping ping, RandomGame game) {
            game.handle(ping);
        }

        private Handler() {}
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
        RandomGame.E.class
    })
    record All(ScheduledStrategy strategy, RandomGame game, Workers workers) {}

    private static Dispatcher dispatcher(int listing, ScheduledStrategy strategy, RandomGame game, Workers workers) {
        if (listing == 0) {
            var none = new OwnLoopTest_NoneDispatcher(new None(strategy, game, workers));
            game.fire = none::fire;
            return none;
        }
        if (listing == 1) {
            var some = new OwnLoopTest_SomeDispatcher(new Some(strategy, game, workers));
            game.fire = some::fire;
            return some;
        }
        var all = new OwnLoopTest_AllDispatcher(new All(strategy, game, workers));
        game.fire = all::fire;
        return all;
    }

    @Test
    void everyFrameOfEverySeedIsTheSame() {
        long pings = 0;
        try (Workers workers = Workers.of(3)) {
            for (int seed = 0; seed < 180; seed++) {
                pings += play(seed, workers);
            }
        }
        assertThat(pings).isGreaterThan(1000);
    }

    private static long play(int seed, Workers workers) {
        ScheduledStrategy strategy = new ScheduledStrategy();
        RandomGame expected = new RandomGame(new InvocationStrategy(), seed);
        RandomGame actual = new RandomGame(strategy, seed);
        long pings = 0;
        try (Dispatcher tactus = dispatcher(seed % 3, strategy, actual, workers)) {
            for (int frame = 0; frame < 60; frame++) {
                expected.world.setDelta(expected.betweenFrames());
                expected.world.process();
                tactus.frame(actual.betweenFrames());
                expected.log.add(expected.describe());
                actual.log.add(actual.describe());
                assertWithMessage("seed %s, frame %s", seed, frame)
                        .that(actual.log)
                        .isEqualTo(expected.log);
                pings += actual.log.stream()
                        .filter(line -> line.startsWith("ping"))
                        .count();
                expected.log.clear();
                actual.log.clear();
            }
        }
        return pings;
    }
}
