package dev.tactus.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.tactus.runtime.EntityLoop;

/**
 * An {@link IteratingSystem} whose entities are processed on every core. {@code processEntity} may write to its own
 * entity's components, and read what no other entity writes. It hands every other change to {@link #defer}.
 *
 * <p>It may walk any array that the engine or its entities give. Threads cannot share Ashley's {@link Family} builder,
 * so build families before the loop. Likewise, ask a {@code SortedIteratingSystem} for its entities in
 * {@link #startProcessing}, and walk them by index. A system whose very first entity does otherwise stays on one
 * thread, and says so. If only later ones do, that loop ends with an {@link IllegalStateException}.
 *
 * <p>In an engine that is not a {@link ScheduledEngine}, it gives the same result on one thread.
 *
 * <p>If an entity throws, the others are still processed and all deferred changes are made. Spread inner work with
 * {@code Workers.forRange}, since a thread of your own cannot call {@link #defer}.
 */
@SuppressWarnings("this-escape") // The loop and the watch only keep the reference.
public abstract class ParallelIteratingSystem extends IteratingSystem {
    final ReadWatch reads = new ReadWatch(this);
    final EntityLoop loop = new EntityLoop(this::visit, reads);
    private float dt;

    /** Makes a system for the entities of a family. */
    public ParallelIteratingSystem(Family family) {
        super(family);
    }

    /** Makes a system for the entities of a family, with Ashley's priority. */
    public ParallelIteratingSystem(Family family, int priority) {
        super(family, priority);
    }

    @Override
    public void update(float deltaTime) {
        dt = deltaTime;
        startProcessing();
        visitAll();
        endProcessing();
    }

    /** Runs before each loop, on the calling thread, as in the {@link IteratingSystem} of an Ashley after 1.7.4. */
    public void startProcessing() {}

    /** Runs after each loop and its deferred changes, likewise. */
    public void endProcessing() {}

    private void visitAll() {
        Engine engine = getEngine();
        if (!(engine instanceof ScheduledEngine)) {
            loop.run(null, getEntities().size());
            return;
        }
        ScheduledEngine host = (ScheduledEngine) engine;
        ParallelIteratingSystem outer = host.parallel;
        host.parallel = this;
        try {
            loop.run(host.workers, getEntities().size());
        } finally {
            host.parallel = outer;
        }
    }

    private void visit(int index) {
        processEntity(getEntities().get(index), dt);
    }

    /**
     * Makes a change when the loop ends, on the thread that called it, in the order of the entities. Use it to add and
     * remove entities and components. Outside the loop, the change is made at once.
     */
    protected final void defer(Runnable change) {
        loop.defer(change);
    }
}
