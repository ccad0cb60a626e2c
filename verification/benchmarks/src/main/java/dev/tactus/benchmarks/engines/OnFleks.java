package dev.tactus.benchmarks.engines;

import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.EachFrame;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.IntervalSystem;
import com.github.quillraven.fleks.IteratingSystem;
import com.github.quillraven.fleks.Manual;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.EntityBag;
import dev.tactus.Schedule;
import dev.tactus.fleks.ParallelIteratingSystem;
import dev.tactus.fleks.ScheduledWorld;
import dev.tactus.runtime.RangeBody;
import java.util.List;
import java.util.stream.Stream;
import kotlin.Unit;

/** The game on Fleks. An engine takes one system of a class, so each has its own. */
final class OnFleks {
    @Schedule({Pulling.class, Moving.class, Steering.class, Posing.class, Ageing.class})
    record InTurn(ScheduledWorld host) {}

    @Schedule({Pulling.class, Moving.class, ParallelSteering.class, ParallelPosing.class, Ageing.class})
    record InParallel(ScheduledWorld host) {}

    private OnFleks() {}

    static Engines.Game build(Way way, Engines all) {
        Scene scene = new Scene();
        List<IntervalSystem> heavy = switch (way) {
            case OWN_LOOP, TACTUS -> List.of(new Steering(scene), new Posing(scene));
            case TACTUS_IN_PARALLEL -> List.of(new ParallelSteering(scene), new ParallelPosing(scene));
            case TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION ->
                List.of(new Split(scene, Body::steer, all) {}, new Split(scene, Body::pose, all) {});
        };
        List<IntervalSystem> systems =
                List.of(new Pulling(scene), new Moving(scene), heavy.get(0), heavy.get(1), new Ageing(scene));
        systems.forEach(scene.world::add);
        all.bodies.put(way, () -> Stream.of(scene.bodies));
        return switch (way) {
            case OWN_LOOP, TWO_PLAIN_THREADS, PARALLEL_STREAM, DOMINION -> scene.world::update;
            case TACTUS -> all.driving(new OnFleks_InTurnDispatcher(new InTurn(new ScheduledWorld(scene.world))));
            case TACTUS_IN_PARALLEL ->
                all.driving(new OnFleks_InParallelDispatcher(new InParallel(new ScheduledWorld(scene.world))));
        };
    }

    abstract static class Serial extends IteratingSystem {
        private final Body[] bodies;
        private final Body.Step step;

        Serial(Scene scene, Body.Step step) {
            super(
                    scene.family,
                    (one, other) -> one.getId() - other.getId(),
                    Manual.INSTANCE,
                    EachFrame.INSTANCE,
                    true,
                    scene.world);
            this.bodies = scene.bodies;
            this.step = step;
        }

        @Override
        public void onTickEntity(Entity entity) {
            step.apply(bodies[entity.getId()], getDeltaTime());
        }
    }

    abstract static class Spread extends ParallelIteratingSystem {
        private final Body[] bodies;
        private final Body.Step step;

        Spread(Scene scene, Body.Step step) {
            super(
                    scene.family,
                    (one, other) -> one.getId() - other.getId(),
                    Manual.INSTANCE,
                    EachFrame.INSTANCE,
                    true,
                    scene.world);
            this.bodies = scene.bodies;
            this.step = step;
        }

        @Override
        public void onTickEntity(Entity entity) {
            step.apply(bodies[entity.getId()], getDeltaTime());
        }
    }

    abstract static class Split extends Serial {
        private final Engines all;
        private final RangeBody body;

        Split(Scene scene, Body.Step step, Engines all) {
            super(scene, step);
            this.all = all;
            EntityBag entities = scene.family.getEntities();
            body = index -> onTickEntity(entities.get(index));
        }

        @Override
        public void onTick() {
            all.share(body);
        }
    }

    /** Java cannot call the inline functions that reach components, so a tag makes the family and an array has them. */
    static final class Scene {
        final World world = WorldCfgKt.configureWorld(Engines.ENTITIES, configuration -> Unit.INSTANCE);
        final Body[] bodies = new Body[Engines.ENTITIES];
        final Family family;

        Scene() {
            ComponentType<Object> tag = new ComponentType<>() {};
            family = world.family(definition -> {
                definition.all(tag);
                return Unit.INSTANCE;
            });
            for (int i = 0; i < Engines.ENTITIES; i++) {
                world.entity((context, entity) -> {
                    context.plusAssign(entity, tag);
                    bodies[entity.getId()] = new Body();
                    return Unit.INSTANCE;
                });
            }
        }
    }

    static final class Pulling extends Serial {
        Pulling(Scene scene) {
            super(scene, Body::pull);
        }
    }

    static final class Moving extends Serial {
        Moving(Scene scene) {
            super(scene, Body::move);
        }
    }

    static final class Steering extends Serial {
        Steering(Scene scene) {
            super(scene, Body::steer);
        }
    }

    static final class Posing extends Serial {
        Posing(Scene scene) {
            super(scene, Body::pose);
        }
    }

    static final class Ageing extends Serial {
        Ageing(Scene scene) {
            super(scene, Body::age);
        }
    }

    static final class ParallelSteering extends Spread {
        ParallelSteering(Scene scene) {
            super(scene, Body::steer);
        }
    }

    static final class ParallelPosing extends Spread {
        ParallelPosing(Scene scene) {
            super(scene, Body::pose);
        }
    }
}
