package dev.tactus.examples.artemis;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import dev.tactus.Around;
import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.runtime.Invocation;

/**
 * Lets Tactus run the systems of an artemis world. Copy this file, give one to the world's configuration, make it a
 * resource, and list the class in the schedule. Name your schedule's frame in both annotations.
 */
public final class ScheduledStrategy extends SystemInvocationStrategy {
    /** Runs one system as artemis's own strategy would: with its subscriptions up to date, unless it is disabled. */
    @Around(DrawLastFrame.class)
    public void runSystem(Invocation call, float dt) {
        if (call.instance() instanceof BaseSystem) {
            BaseSystem system = (BaseSystem) call.instance();
            if (world.getSystem(system.getClass()) == null) {
                throw new IllegalStateException(call.system() + " belongs to no world. Give the root a field for it,"
                        + " and pass that to WorldConfiguration.setSystem.");
            }
            if (!system.isEnabled()) {
                return;
            }
        }
        updateEntityStates();
        world.setDelta(dt);
        call.proceed();
    }

    /** Only {@link World#process} frees deleted entities, so the frame ends with it. */
    @Phase(DrawLastFrame.class)
    @Priority(Integer.MAX_VALUE)
    public void purge() {
        world.process();
    }

    @Override
    protected void process() {
        updateEntityStates();
    }
}
