package dev.tactus.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IntervalSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.tactus.EntryMethod;
import dev.tactus.runtime.SystemHost;
import java.util.AbstractList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Ashley engine whose systems a dispatcher runs. Make it in place of a {@link PooledEngine}, give it to the root as
 * a resource, and call the dispatcher's {@code frame} in place of {@link #update}.
 *
 * <p>If a listener adds or removes an entity between frames, the change waits until the first system has run, as it
 * does in Ashley's own loop.
 */
@EntryMethod("update")
@SuppressWarnings("this-escape") // The store and the views only keep the reference.
public class ScheduledEngine extends PooledEngine implements SystemHost<EntitySystem> {
    private final EntityStore store = new EntityStore(this);
    private final List<EntitySystem> systems = new SystemList(super.getSystems());
    private final ImmutableArray<EntitySystem> systemsView = new ArrayView<>(this, super.getSystems());
    private final ImmutableArray<Entity> entitiesView = new ArrayView<>(this, store.getEntities());
    private final IdentityHashMap<Family, ImmutableArray<Entity>> familyViews = new IdentityHashMap<>();
    private boolean pooled = true;
    private boolean sharesComponents;

    @Nullable
    WorkerSource workers;

    /** The parallel system that is being updated. */
    @Nullable
    ParallelIteratingSystem parallel;

    /** Makes an engine with the pools that a {@link PooledEngine} has by default. */
    public ScheduledEngine() {}

    /** Makes an engine with pools of these sizes. */
    public ScheduledEngine(
            int entityPoolInitialSize, int entityPoolMaxSize, int componentPoolInitialSize, int componentPoolMaxSize) {
        super(entityPoolInitialSize, entityPoolMaxSize, componentPoolInitialSize, componentPoolMaxSize);
    }

    /** Makes an engine that, like a plain {@link Engine}, never resets or reuses an entity or a component. */
    public static ScheduledEngine unpooled() {
        ScheduledEngine engine = new ScheduledEngine();
        engine.pooled = false;
        return engine;
    }

    /**
     * Always throws, since the dispatcher runs the systems.
     *
     * @throws IllegalStateException always
     */
    @Override
    public void update(float deltaTime) {
        throw new IllegalStateException(
                "Cannot call update: a dispatcher runs this engine's systems. Call its frame(dt) instead.");
    }

    @Override
    public final List<EntitySystem> hostedSystems() {
        return systems;
    }

    @Override
    public final boolean mayRun(EntitySystem system) {
        boolean on = system.checkProcessing();
        if (!on) {
            // Ashley's loop applies what is waiting even behind a system that it skips.
            store.run(() -> {});
        }
        return on;
    }

    /**
     * Reads Ashley's field by reflection, since a game may override {@code checkProcessing} with a condition that is no
     * switch. Where libGDX cannot reflect on {@link EntitySystem}, as may be so under TeaVM, that method answers.
     */
    @Override
    public final boolean isSwitchedOn(EntitySystem system) {
        Object processing = PrivateFields.PROCESSING.get(system);
        return processing == null ? system.checkProcessing() : processing.equals(true);
    }

    @Override
    public final void setSwitchedOn(EntitySystem system, boolean on) {
        system.setProcessing(on);
    }

    @Override
    public final void runSystem(EntitySystem system, float dt) {
        system.update(dt);
    }

    @Override
    public final void runAsSystem(float dt, Runnable call) {
        store.run(call);
    }

    @Override
    public final boolean keepsTimer(EntitySystem system) {
        return system instanceof IntervalSystem;
    }

    @Override
    public final void useWorkers(WorkerSource source) {
        workers = source;
    }

    final boolean isInParallelLoop() {
        return parallel != null && parallel.loop.isVisiting();
    }

    /** From the first loop on several threads, lets them all walk the components of one entity. */
    final void shareComponents() {
        for (int i = 0; !sharesComponents && i < entitiesView.size(); i++) {
            ArrayView.showComponents(this, entitiesView.get(i));
        }
        sharesComponents = true;
    }

    private void requireSerial(String call) {
        if (parallel != null && isInParallelLoop()) {
            throw new IllegalStateException("Cannot call " + call + " inside the parallel loop of "
                    + parallel.getClass().getName() + ". Hand the change to defer.");
        }
    }

    @Override
    public Entity createEntity() {
        if (!pooled) {
            return store.createEntity();
        }
        requireSerial("createEntity");
        return super.createEntity();
    }

    @Override
    public <T extends Component> T createComponent(Class<T> componentType) {
        if (!pooled) {
            return store.createComponent(componentType);
        }
        requireSerial("createComponent");
        return super.createComponent(componentType);
    }

    @Override
    public void addEntity(Entity entity) {
        requireSerial("addEntity");
        store.addEntity(entity);
    }

    @Override
    public void removeEntity(Entity entity) {
        requireSerial("removeEntity");
        store.removeEntity(entity);
    }

    @Override
    public void removeAllEntities() {
        requireSerial("removeAllEntities");
        store.removeAllEntities();
    }

    @Override
    public void removeAllEntities(Family family) {
        requireSerial("removeAllEntities");
        store.removeAllEntities(family);
    }

    @Override
    public void addSystem(EntitySystem system) {
        requireSerial("addSystem");
        super.addSystem(system);
    }

    @Override
    public void removeSystem(EntitySystem system) {
        requireSerial("removeSystem");
        super.removeSystem(system);
    }

    @Override
    public void removeAllSystems() {
        requireSerial("removeAllSystems");
        super.removeAllSystems();
    }

    @Override
    public ImmutableArray<EntitySystem> getSystems() {
        return systemsView;
    }

    @Override
    public ImmutableArray<Entity> getEntities() {
        return entitiesView;
    }

    @Override
    public ImmutableArray<Entity> getEntitiesFor(Family family) {
        if (parallel == null) {
            return viewOf(family);
        }
        // It looks like a read, but the first call for a family fills its list.
        synchronized (store) {
            parallel.reads.familyWasAsked = true;
            return viewOf(family);
        }
    }

    private ImmutableArray<Entity> viewOf(Family family) {
        ImmutableArray<Entity> view = familyViews.get(family);
        if (view == null) {
            view = new ArrayView<>(this, store.getEntitiesFor(family));
            familyViews.put(family, view);
        }
        return view;
    }

    // The three shorter overloads call this one.
    @Override
    public void addEntityListener(Family family, int priority, EntityListener listener) {
        store.addEntityListener(family, priority, listener);
    }

    @Override
    public void removeEntityListener(EntityListener listener) {
        store.removeEntityListener(listener);
    }

    @Override
    protected void addEntityInternal(Entity entity) {
        if (sharesComponents) {
            ArrayView.showComponents(this, entity);
        }
        store.admit(entity);
    }

    @Override
    protected void removeEntityInternal(Entity entity) {
        store.release(entity);
        // This engine has no families of its own, so that only returns the entity to its pool.
        super.removeEntityInternal(entity);
    }

    private static final class SystemList extends AbstractList<EntitySystem> {
        private final ImmutableArray<EntitySystem> systems;

        SystemList(ImmutableArray<EntitySystem> systems) {
            this.systems = systems;
        }

        @Override
        public EntitySystem get(int index) {
            return systems.get(index);
        }

        @Override
        public int size() {
            return systems.size();
        }
    }
}
