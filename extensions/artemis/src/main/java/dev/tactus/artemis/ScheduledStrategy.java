package dev.tactus.artemis;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.systems.DelayedIteratingSystem;
import com.artemis.systems.IntervalEntitySystem;
import com.artemis.systems.IntervalSystem;
import com.artemis.utils.IntBag;
import dev.tactus.EntryMethod;
import dev.tactus.runtime.SystemHost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a dispatcher run the systems of an artemis world. Give it to the world as its invocation strategy and to the
 * root as a resource, and call the dispatcher's {@code frame} in place of {@link World#setDelta} and
 * {@link World#process}.
 *
 * <p>Calling {@link World#process} is then an {@link IllegalStateException}. The id of a deleted entity is freed when
 * the frame ends.
 */
@EntryMethod("process")
public final class ScheduledStrategy extends SystemInvocationStrategy implements SystemHost<BaseSystem> {
    private enum Stage {
        IDLE,
        CALLING,
        SETTLING,
        ENDING
    }

    /**
     * What listeners have switched since the last call returned, and whether it was on. artemis picks its next system
     * before it tells them, so their word counts from the one after.
     */
    private final IdentityHashMap<BaseSystem, Boolean> switchedLate = new IdentityHashMap<>();

    /** Each system's place, which artemis would search for whenever it is asked whether one is on. */
    private final IdentityHashMap<BaseSystem, Integer> places = new IdentityHashMap<>();

    private List<BaseSystem> hosted = Collections.emptyList();
    private Stage stage = Stage.IDLE;
    private boolean freeing;

    /** The {@code dt} that {@code world.delta} was last given. A system may have changed it since, for those after it. */
    private float givenDt;

    @Nullable
    WorkerSource workers;

    /** Makes a strategy for one world. */
    public ScheduledStrategy() {}

    @Override
    protected void initialize() {
        List<BaseSystem> all = new ArrayList<>();
        places.clear();
        for (BaseSystem system : systems) {
            places.put(system, all.size());
            all.add(system);
        }
        hosted = Collections.unmodifiableList(all);
    }

    private World world() {
        if (world == null || !equals(world.getInvocationStrategy())) {
            throw new IllegalStateException("No world uses this ScheduledStrategy. Call setInvocationStrategy on the"
                    + " WorldConfiguration that build() returns: a plug-in with a strategy of its own, such as"
                    + " ProfilerPlugin, replaces the one that the builder was given.");
        }
        return world;
    }

    @Override
    public List<BaseSystem> hostedSystems() {
        return hosted;
    }

    @Override
    public boolean isEnabled(BaseSystem system) {
        Integer place = places.get(system);
        return place == null ? super.isEnabled(system) : !disabled.get(place);
    }

    @Override
    public void setEnabled(BaseSystem system, boolean value) {
        if (stage != Stage.SETTLING) {
            switchedLate.remove(system);
        } else if (!switchedLate.containsKey(system)) {
            switchedLate.put(system, isEnabled(system));
        }
        super.setEnabled(system, value);
    }

    @Override
    public boolean mayRun(BaseSystem system) {
        Boolean before = stage == Stage.IDLE ? switchedLate.get(system) : null;
        return before != null ? before : isEnabled(system);
    }

    @Override
    public boolean isSwitchedOn(BaseSystem system) {
        return isEnabled(system);
    }

    @Override
    public void setSwitchedOn(BaseSystem system, boolean on) {
        setEnabled(system, on);
    }

    @Override
    public void runSystem(BaseSystem system, float dt) {
        system.process();
    }

    @Override
    public void runAsSystem(float dt, Runnable call) {
        World current = world();
        if (stage != Stage.IDLE) {
            runWith(current, dt, call);
            return;
        }
        forgetLateSwitches();
        stage = Stage.CALLING;
        try {
            updateEntityStates();
            runWith(current, dt, call);
        } catch (Throwable e) {
            settleAfter(e);
            throw e;
        }
        settle();
    }

    private void settle() {
        stage = Stage.SETTLING;
        try {
            updateEntityStates();
        } finally {
            stage = Stage.IDLE;
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private void settleAfter(Throwable failure) {
        try {
            settle();
        } catch (Throwable e) {
            if (e != failure) {
                failure.addSuppressed(e);
            }
        }
    }

    private void runWith(World current, float dt, Runnable call) {
        if (dt == givenDt) {
            call.run();
            return;
        }
        float outerDt = givenDt;
        float outerDelta = current.delta;
        givenDt = dt;
        current.delta = dt;
        try {
            call.run();
        } finally {
            givenDt = outerDt;
            current.delta = outerDelta;
        }
    }

    private void forgetLateSwitches() {
        if (!switchedLate.isEmpty()) {
            switchedLate.clear();
        }
    }

    @Override
    public void frameBegins(float dt) {
        world().delta = dt;
        givenDt = dt;
        forgetLateSwitches();
    }

    /** Frees the ids of deleted entities, which only {@link World#process} can. */
    @Override
    public void frameEnds() {
        if (stage == Stage.IDLE) {
            stage = Stage.ENDING;
            freeing = true;
            try {
                world().process();
            } finally {
                freeing = false;
                stage = Stage.IDLE;
            }
        }
    }

    @Override
    protected void process() {
        if (!freeing) {
            throw new IllegalStateException("Cannot call World.process: a dispatcher runs this world's systems. Call"
                    + " its frame(dt) instead.");
        }
        freeing = false;
        updateEntityStates();
    }

    @Override
    public void applyChanges() {
        runAsSystem(givenDt, () -> {});
    }

    @Override
    public boolean keepsTimer(BaseSystem system) {
        return system instanceof IntervalSystem
                || system instanceof IntervalEntitySystem
                || system instanceof DelayedIteratingSystem;
    }

    /**
     * Deletes every entity at once, and has the ids begin at 0 again. A {@code Saveable} calls this before it loads
     * entities, so that one save always gives the same ids, and so the same order.
     *
     * @throws IllegalStateException inside a system, or if a listener creates an entity meanwhile
     */
    public void deleteAllEntities() {
        if (stage != Stage.IDLE) {
            throw new IllegalStateException(
                    "Cannot call deleteAllEntities inside a system or a listener. Hand the call to afterFrame.");
        }
        applyChanges();
        IntBag ids = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
        for (int i = 0; i < ids.size(); i++) {
            world.delete(ids.get(i));
        }
        frameEnds();
        if (!world.getEntityManager().reset()) {
            throw new IllegalStateException("A listener created an entity while deleteAllEntities deleted the others."
                    + " Have it fire an event instead, and create the entity in the handler.");
        }
    }

    @Override
    public void useWorkers(WorkerSource source) {
        workers = source;
    }
}
