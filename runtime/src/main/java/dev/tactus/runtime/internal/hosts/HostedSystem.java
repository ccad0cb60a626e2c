package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.internal.time.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The call of a system whose instance the host owns. Each run is {@link #isReady}, and then {@link #run}.
 *
 * @param <T> its class
 */
public class HostedSystem<T> extends EngineCall {
    final EngineSystems.Listed listed;

    /** Whether it is among the calls that have found no instance. */
    boolean missed;

    /** Whether an unlisted system has added its instance since it was missed. */
    boolean arrivedLate;

    float missedDt;

    /** The instance that was last ready. */
    @Nullable
    Object found;

    private final boolean inFrame;
    private @Nullable Object system;

    HostedSystem(Host host, String name, Class<?> type, boolean inFrame, Runnable body) {
        super(host, name, body);
        listed = host.known.list(type);
        this.inFrame = inFrame;
        if (inFrame) {
            host.frameCalls.add(this);
        }
    }

    /** Runs the unlisted systems that come first, and returns whether the host then has this one, switched on. */
    public boolean isReady(Timeline time) {
        boolean ready = isReady();
        if (inFrame && listed.index == EngineSystems.ABSENT) {
            missedDt = time.floatDt();
            host.unlisted.miss(this);
        }
        return ready;
    }

    /** The same for a handler, whose event does not wait for an instance. */
    public boolean isReady() {
        // An engine's system declares nothing of what it touches.
        host.calls.overlaps.joinExposed();
        if (inFrame) {
            host.unlisted.runAheadOf(this);
        } else {
            host.unlisted.follow(listed.index);
        }
        return isOn();
    }

    private boolean isOn() {
        if (listed.index == EngineSystems.ABSENT) {
            return false;
        }
        found = host.known.entries.get(listed.index).system;
        try {
            return host.engine().mayRun(found);
        } catch (Throwable e) {
            host.calls.turns.abort(name, null, e);
            return false;
        }
    }

    @Override
    public void run(Timeline time, @Nullable Object handled) {
        runOnFound(time.floatDt(), handled);
    }

    void runLate() {
        if (isOn()) {
            runOnFound(missedDt, null);
        }
    }

    private void runOnFound(float dt, @Nullable Object handled) {
        Object outer = system;
        system = found;
        try {
            run(dt, handled);
        } finally {
            system = outer;
        }
    }

    /** The instance that is running. */
    @SuppressWarnings("unchecked") // It was found by its class.
    public T system() {
        return (T) Objects.requireNonNull(system);
    }
}
