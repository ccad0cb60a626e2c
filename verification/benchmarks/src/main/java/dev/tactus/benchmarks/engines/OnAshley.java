package dev.tactus.benchmarks.engines;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.tactus.Schedule;
import dev.tactus.ashley.ParallelIteratingSystem;
import dev.tactus.ashley.ScheduledEngine;
import dev.tactus.runtime.RangeBody;
import java.util.List;
import java.util.stream.Stream;

/** The game on Ashley. An engine takes one system of a class, so each has its own. */
final class OnAshley {
    @Schedule({Pulling.class, Moving.class, Steering.class, Posing.class, Ageing.class})
    record InTurn(ScheduledEngine host) {}

    @Schedule({Pulling.class, Moving.class, ParallelSteering.class, ParallelPosing.class, Ageing.class})
    record InParallel(ScheduledEngine host) {}

    private static final class Unused implements Component {}

    /** Every engine has these very entities. They are so large that where they lie in memory would decide the result. */
    private final List<Entity> entities = Stream.generate(() -> new Entity().add(new Body()))
            .limit(Engines.ENTITIES)
            .toList();

    Engines.Game build(Way way, Engines all) {
        // An entity notes its families and not its engines, so each engine spells the same family in its own way.
        Family family = switch (way) {
            case OWN_LOOP -> Family.all(Body.class).get();
            case TACTUS -> Family.one(Body.class).get();
            case TACTUS_IN_PARALLEL ->
                Family.all(Body.class).exclude(Unused.class).get();
            case TWO_PLAIN_THREADS ->
                Family.one(Body.class).exclude(Unused.class).get();
            case PARALLEL_STREAM -> Family.all(Body.class).one(Body.class).get();
            case DOMINION -> Family.one(Body.class, Unused.class).get();
        };
        List<EntitySystem> heavy = switch (way) {
            case OWN_LOOP, TACTUS -> List.of(new Steering(family), new Posing(family));
            case TACTUS_IN_PARALLEL -> List.of(new ParallelSteering(family), new ParallelPosing(family));
            case TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION ->
                List.of(new Split(family, Body::steer, all) {}, new Split(family, Body::pose, all) {});
        };
        List<EntitySystem> systems =
                List.of(new Pulling(family), new Moving(family), heavy.get(0), heavy.get(1), new Ageing(family));
        Engine engine = way.isScheduled() ? new ScheduledEngine() : new PooledEngine();
        systems.forEach(engine::addSystem);
        entities.forEach(engine::addEntity);
        all.bodies.put(way, () -> entities.stream().map(entity -> entity.getComponent(Body.class)));
        return switch (way) {
            case OWN_LOOP, TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION -> engine::update;
            case TACTUS -> all.driving(new OnAshley_InTurnDispatcher(new InTurn((ScheduledEngine) engine)));
            case TACTUS_IN_PARALLEL ->
                all.driving(new OnAshley_InParallelDispatcher(new InParallel((ScheduledEngine) engine)));
        };
    }

    abstract static class Serial extends IteratingSystem {
        private final ComponentMapper<Body> bodies = ComponentMapper.getFor(Body.class);
        private final Body.Step step;

        Serial(Family family, Body.Step step) {
            super(family);
            this.step = step;
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            step.apply(bodies.get(entity), dt);
        }
    }

    abstract static class Spread extends ParallelIteratingSystem {
        private final ComponentMapper<Body> bodies = ComponentMapper.getFor(Body.class);
        private final Body.Step step;

        Spread(Family family, Body.Step step) {
            super(family);
            this.step = step;
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            step.apply(bodies.get(entity), dt);
        }
    }

    abstract static class Split extends Serial {
        private final Engines all;
        private float dt;
        private final RangeBody body = index -> processEntity(getEntities().get(index), dt);

        Split(Family family, Body.Step step, Engines all) {
            super(family, step);
            this.all = all;
        }

        @Override
        public void update(float deltaTime) {
            dt = deltaTime;
            all.share(body);
        }
    }

    static final class Pulling extends Serial {
        Pulling(Family family) {
            super(family, Body::pull);
        }
    }

    static final class Moving extends Serial {
        Moving(Family family) {
            super(family, Body::move);
        }
    }

    static final class Steering extends Serial {
        Steering(Family family) {
            super(family, Body::steer);
        }
    }

    static final class Posing extends Serial {
        Posing(Family family) {
            super(family, Body::pose);
        }
    }

    static final class Ageing extends Serial {
        Ageing(Family family) {
            super(family, Body::age);
        }
    }

    static final class ParallelSteering extends Spread {
        ParallelSteering(Family family) {
            super(family, Body::steer);
        }
    }

    static final class ParallelPosing extends Spread {
        ParallelPosing(Family family) {
            super(family, Body::pose);
        }
    }
}
