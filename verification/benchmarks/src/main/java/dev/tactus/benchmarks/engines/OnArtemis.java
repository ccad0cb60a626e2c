package dev.tactus.benchmarks.engines;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import dev.tactus.Schedule;
import dev.tactus.artemis.ParallelIteratingSystem;
import dev.tactus.artemis.ScheduledStrategy;
import dev.tactus.runtime.RangeBody;
import java.util.List;
import java.util.stream.IntStream;

/** The game on artemis-odb. An engine takes one system of a class, so each has its own. */
final class OnArtemis {
    @Schedule({Pulling.class, Moving.class, Steering.class, Posing.class, Ageing.class})
    record InTurn(ScheduledStrategy host) {}

    @Schedule({Pulling.class, Moving.class, ParallelSteering.class, ParallelPosing.class, Ageing.class})
    record InParallel(ScheduledStrategy host) {}

    private OnArtemis() {}

    static Engines.Game build(Way way, Engines all) {
        List<BaseSystem> heavy = switch (way) {
            case OWN_LOOP, TACTUS -> List.of(new Steering(), new Posing());
            case TACTUS_IN_PARALLEL -> List.of(new ParallelSteering(), new ParallelPosing());
            case TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION ->
                List.of(new Split(Body::steer, all) {}, new Split(Body::pose, all) {});
        };
        List<BaseSystem> systems = List.of(new Pulling(), new Moving(), heavy.get(0), heavy.get(1), new Ageing());
        ScheduledStrategy strategy = new ScheduledStrategy();
        WorldConfiguration configuration = new WorldConfiguration();
        if (way.isScheduled()) {
            configuration.setInvocationStrategy(strategy);
        }
        systems.forEach(configuration::setSystem);
        World world = new World(configuration);
        for (int i = 0; i < Engines.ENTITIES; i++) {
            world.getMapper(Body.class).create(world.create());
        }
        all.bodies.put(way, () -> IntStream.range(0, Engines.ENTITIES).mapToObj(world.getMapper(Body.class)::get));
        return switch (way) {
            case OWN_LOOP, TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION ->
                dt -> {
                    world.setDelta(dt);
                    world.process();
                };
            case TACTUS -> all.driving(new OnArtemis_InTurnDispatcher(new InTurn(strategy)));
            case TACTUS_IN_PARALLEL -> all.driving(new OnArtemis_InParallelDispatcher(new InParallel(strategy)));
        };
    }

    @SuppressWarnings("NullAway.Init") // artemis injects the mapper.
    abstract static class Serial extends IteratingSystem {
        private final Body.Step step;
        private ComponentMapper<Body> bodies;

        Serial(Body.Step step) {
            super(Aspect.all(Body.class));
            this.step = step;
        }

        @Override
        protected void process(int id) {
            step.apply(bodies.get(id), world.delta);
        }
    }

    @SuppressWarnings("NullAway.Init") // artemis injects the mapper.
    abstract static class Spread extends ParallelIteratingSystem {
        private final Body.Step step;
        private ComponentMapper<Body> bodies;

        Spread(Body.Step step) {
            super(Aspect.all(Body.class));
            this.step = step;
        }

        @Override
        protected void process(int id) {
            step.apply(bodies.get(id), world.delta);
        }
    }

    @SuppressWarnings("NullAway.Init") // artemis injects the mapper.
    abstract static class Split extends BaseEntitySystem {
        private final Engines all;
        private final RangeBody body;
        private ComponentMapper<Body> bodies;
        private int[] ids = {};

        Split(Body.Step step, Engines all) {
            super(Aspect.all(Body.class));
            this.all = all;
            body = index -> step.apply(bodies.get(ids[index]), world.delta);
        }

        @Override
        protected void processSystem() {
            ids = getEntityIds().getData();
            all.share(body);
        }
    }

    static final class Pulling extends Serial {
        Pulling() {
            super(Body::pull);
        }
    }

    static final class Moving extends Serial {
        Moving() {
            super(Body::move);
        }
    }

    static final class Steering extends Serial {
        Steering() {
            super(Body::steer);
        }
    }

    static final class Posing extends Serial {
        Posing() {
            super(Body::pose);
        }
    }

    static final class Ageing extends Serial {
        Ageing() {
            super(Body::age);
        }
    }

    static final class ParallelSteering extends Spread {
        ParallelSteering() {
            super(Body::steer);
        }
    }

    static final class ParallelPosing extends Spread {
        ParallelPosing() {
            super(Body::pose);
        }
    }
}
