package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.tactus.Around;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.runtime.Invocation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An Ashley engine whose systems Tactus runs. Copy this file, make one a resource, and list {@link Adapter} in the schedule.
 *
 * <p>Ashley holds back changes to entities only inside {@link Engine#update}, which runs every system that it has. So
 * this engine keeps the systems, and an inner one keeps the entities and is updated once for each call of a system.
 */
public final class ScheduledEngine extends Engine {
    private final Engine inner;
    private final Relay relay = new Relay();

    /** Keeps its entities in a new {@link Engine} or {@link PooledEngine}, which must have no systems. */
    public ScheduledEngine(Engine inner) {
        this.inner = inner;
        inner.addSystem(relay);
    }

    /** Adds a system and returns it, to initialise a field of the root. */
    public <T extends EntitySystem> T add(T system) {
        addSystem(system);
        return system;
    }

    /** What the schedule lists. The engine itself will not do, since its {@code update} would become a system. */
    public static final class Adapter {
        private Adapter() {}

        /** Runs one system as {@link Engine#update} would. Name your schedule's frame here. */
        @Around(DrawLastFrame.class)
        public static void wrap(Invocation call, ScheduledEngine engine) {
            engine.runSystem(call);
        }
    }

    private void runSystem(Invocation call) {
        if (call.instance() instanceof EntitySystem) {
            EntitySystem system = (EntitySystem) call.instance();
            if (system.getEngine() == null) {
                throw new IllegalStateException(call.system() + " belongs to no engine. Give the root a field for"
                        + " it, and initialise that with engine.add(...).");
            }
            if (!system.checkProcessing()) {
                return;
            }
        }
        relay.call = call;
        inner.update(0);
    }

    @Override
    public void update(float deltaTime) {
        throw new UnsupportedOperationException("Tactus runs this engine's systems. Call the dispatcher's frame(dt).");
    }

    @Override
    public Entity createEntity() {
        return inner.createEntity();
    }

    @Override
    public <T extends Component> T createComponent(Class<T> type) {
        return inner.createComponent(type);
    }

    @Override
    public void addEntity(Entity entity) {
        inner.addEntity(entity);
    }

    @Override
    public void removeEntity(Entity entity) {
        inner.removeEntity(entity);
    }

    @Override
    public void removeAllEntities() {
        inner.removeAllEntities();
    }

    @Override
    public void removeAllEntities(Family family) {
        inner.removeAllEntities(family);
    }

    @Override
    public ImmutableArray<Entity> getEntities() {
        return inner.getEntities();
    }

    @Override
    public ImmutableArray<Entity> getEntitiesFor(Family family) {
        return inner.getEntitiesFor(family);
    }

    // The three shorter overloads call this one.
    @Override
    public void addEntityListener(Family family, int priority, EntityListener listener) {
        inner.addEntityListener(family, priority, listener);
    }

    @Override
    public void removeEntityListener(EntityListener listener) {
        inner.removeEntityListener(listener);
    }

    /** The inner engine's only system. */
    private static final class Relay extends EntitySystem {
        @Nullable
        Invocation call;

        @Override
        public void update(float unused) {
            Objects.requireNonNull(call).proceed();
        }
    }
}
