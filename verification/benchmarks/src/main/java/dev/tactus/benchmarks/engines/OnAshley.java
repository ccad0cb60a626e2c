package dev.tactus.benchmarks.engines;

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

/** The game on Ashley. An engine takes one system of a class, so each has its own. */
final class OnAshley {
    @Schedule({Pulling.class, Moving.class, Steering.class, Posing.class, Ageing.class})
    record InTurn(ScheduledEngine host) {}

    @Schedule({Pulling.class, Moving.class, ParallelSteering.class, ParallelPosing.class, Ageing.class})
    record InParallel(ScheduledEngine host) {}

    private OnAshley() {}

    static Engines.Game build(Way way, Engines all) {
        List<EntitySystem> heavy = switch (way) {
            case OWN_LOOP, TACTUS -> List.of(new Steering(), new Posing());
            case TACTUS_IN_PARALLEL -> List.of(new ParallelSteering(), new ParallelPosing());
            case TWO_PLAIN_THREADS -> List.of(new Split(Body::steer, all) {}, new Split(Body::pose, all) {});
        };
        List<EntitySystem> systems = List.of(new Pulling(), new Moving(), heavy.get(0), heavy.get(1), new Ageing());
        Engine engine = way.isScheduled() ? new ScheduledEngine() : new PooledEngine();
        systems.forEach(engine::addSystem);
        for (int i = 0; i < Engines.ENTITIES; i++) {
            engine.addEntity(engine.createEntity().add(new Body()));
        }
        return switch (way) {
            case OWN_LOOP, TWO_PLAIN_THREADS -> engine::update;
            case TACTUS -> all.driving(new OnAshley_InTurnDispatcher(new InTurn((ScheduledEngine) engine)));
            case TACTUS_IN_PARALLEL ->
                all.driving(new OnAshley_InParallelDispatcher(new InParallel((ScheduledEngine) engine)));
        };
    }

    abstract static class Serial extends IteratingSystem {
        private final ComponentMapper<Body> bodies = ComponentMapper.getFor(Body.class);
        private final Body.Step step;

        Serial(Body.Step step) {
            super(Family.all(Body.class).get());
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

        Spread(Body.Step step) {
            super(Family.all(Body.class).get());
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

        Split(Body.Step step, Engines all) {
            super(step);
            this.all = all;
        }

        @Override
        public void update(float deltaTime) {
            dt = deltaTime;
            all.onTwoThreads(body);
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
