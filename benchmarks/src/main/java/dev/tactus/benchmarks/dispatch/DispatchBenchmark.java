package dev.tactus.benchmarks.dispatch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.badlogic.ashley.core.Engine;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.runtime.Dispatcher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One frame of distinct systems with one line each, so that nearly all the time is the scheduler's. */
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 500, timeUnit = MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = MILLISECONDS)
public class DispatchBenchmark {
    @Benchmark
    @Baseline
    public void byHand(ByHand state) {
        state.game.update(state.dt);
    }

    @Benchmark
    public void tactus(Tactus state) {
        state.dispatcher.frame(state.dt);
    }

    @Benchmark
    public void interfaceLoop(Loop state) {
        for (Updatable system : state.all) {
            system.update(state.dt);
        }
    }

    @Benchmark
    public void ashley(Ashley state) {
        state.engine.update(state.dt);
    }

    @Benchmark
    public void artemis(Artemis state) {
        state.world.setDelta(state.dt);
        state.world.process();
    }

    /** Each contender has a state of its own, so that its JVM loads no other's classes. */
    @State(Scope.Thread)
    public abstract static class Contestant {
        @Param({"10", "100", "1000"})
        public int systems;

        /** Not a constant, as it is not in a game. */
        float dt = 1f / 60;

        Counters counters;

        @Setup
        public void setUp() {
            counters = new Counters(systems);
            build(Systems.ofSize(systems));
        }

        abstract void build(Systems generated);
    }

    @State(Scope.Thread)
    public static class ByHand extends Contestant {
        Updatable game;

        @Override
        void build(Systems generated) {
            game = generated.byHand(counters);
        }
    }

    @State(Scope.Thread)
    public static class Tactus extends Contestant {
        Dispatcher dispatcher;

        @Override
        void build(Systems generated) {
            dispatcher = generated.tactus(counters);
        }
    }

    @State(Scope.Thread)
    public static class Loop extends Contestant {
        Updatable[] all;

        @Override
        void build(Systems generated) {
            all = generated.looped(counters).toArray(Updatable[]::new);
        }
    }

    @State(Scope.Thread)
    public static class Ashley extends Contestant {
        final Engine engine = new Engine();

        @Override
        void build(Systems generated) {
            generated.ashley(counters).forEach(engine::addSystem);
        }
    }

    @State(Scope.Thread)
    public static class Artemis extends Contestant {
        World world;

        @Override
        void build(Systems generated) {
            WorldConfiguration configuration = new WorldConfiguration();
            generated.artemis(counters).forEach(configuration::setSystem);
            world = new World(configuration);
        }
    }
}
