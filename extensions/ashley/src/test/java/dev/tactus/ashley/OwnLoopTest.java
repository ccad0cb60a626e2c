package dev.tactus.ashley;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.PooledEngine;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.ashley.RandomGame.Ping;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import org.junit.jupiter.api.Test;

/** Random games match Ashley's own loop bit for bit, whichever of their systems are listed. */
class OwnLoopTest {
    static final class Handler {
        @RunOn(Ping.class)
        static void handle(Ping ping, RandomGame game) {
            game.handle(ping);
        }

        private Handler() {}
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
        RandomGame.E.class,
        RandomGame.F.class
    })
    record All(ScheduledEngine engine, RandomGame game, Workers workers) {}

    private static Dispatcher dispatcher(int listing, ScheduledEngine engine, RandomGame game, Workers workers) {
        if (listing == 0) {
            var none = new OwnLoopTest_NoneDispatcher(new None(engine, game, workers));
            game.fire = none::fire;
            return none;
        }
        if (listing == 1) {
            var some = new OwnLoopTest_SomeDispatcher(new Some(engine, game, workers));
            game.fire = some::fire;
            return some;
        }
        var all = new OwnLoopTest_AllDispatcher(new All(engine, game, workers));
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
        boolean pooled = seed % 2 == 0;
        Engine ashley = pooled ? new PooledEngine() : new Engine();
        ScheduledEngine engine = pooled ? new ScheduledEngine() : ScheduledEngine.unpooled();
        RandomGame expected = new RandomGame(ashley, seed);
        RandomGame actual = new RandomGame(engine, seed);
        long pings = 0;
        try (Dispatcher tactus = dispatcher(seed % 3, engine, actual, workers)) {
            for (int frame = 0; frame < 60; frame++) {
                ashley.update(expected.betweenFrames());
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
