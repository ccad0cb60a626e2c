package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.Resource;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A dispatcher's side of its {@link SystemHost}. */
public final class Host implements SystemHost.WorkerSource, AutoCloseable {
    final CallStack calls;
    final EngineSystems known = new EngineSystems();
    final UnlistedRunner unlisted = new UnlistedRunner(this);
    final List<HostedSystem<?>> frameCalls = new ArrayList<>();
    final List<TimedSystem<?>> timedCalls = new ArrayList<>();
    Resource<? extends SystemHost<?>> resource = () -> null;

    private @Nullable SystemHost<Object> engine;
    private @Nullable Resource<Workers> givenWorkers;
    private @Nullable Workers ownWorkers;

    public Host(CallStack calls) {
        this.calls = calls;
    }

    public void runOn(Resource<? extends SystemHost<?>> host) {
        resource = host;
    }

    public void share(Resource<Workers> workers) {
        givenWorkers = workers;
    }

    /** Keeps a class that is listed, in a phase that is excluded, from running as an unlisted one. */
    public void list(Class<?> type) {
        known.list(type);
    }

    public void exclude(Filter systems) {
        known.exclusions.add(systems);
    }

    /** Names hosted classes that run in this order only because the schedule lists them so. */
    public void orderedByList(Class<?>... types) {
        List<EngineSystems.Listed> run = new ArrayList<>();
        for (Class<?> type : types) {
            run.add(known.list(type));
        }
        known.listOrder.runs.add(run);
    }

    /** The call of a system that is not hosted. */
    public EngineCall call(String system, Runnable body) {
        return new EngineCall(this, system, body);
    }

    /** The call of a hosted system in the frame, which the unlisted ones ahead of it precede. */
    public <T> HostedSystem<T> inFrame(String system, Class<? super T> type, Runnable body) {
        return new HostedSystem<>(this, system, type, true, body);
    }

    /** The call of a hosted system in any other group. */
    public <T> HostedSystem<T> outsideFrame(String system, Class<? super T> type, Runnable body) {
        return new HostedSystem<>(this, system, type, false, body);
    }

    /** As {@link #inFrame}, for the entry method of a {@code SteppingHost}'s system beneath a timer. */
    public <T> TimedSystem<T> inFrameTimed(String system, Class<? super T> type, Runnable body) {
        return new TimedSystem<>(this, system, type, true, body);
    }

    public <T> TimedSystem<T> outsideFrameTimed(String system, Class<? super T> type, Runnable body) {
        return new TimedSystem<>(this, system, type, false, body);
    }

    public boolean has(Class<?> type) {
        unlisted.follow(known.indexOf(type));
        return known.indexOf(type) != EngineSystems.ABSENT;
    }

    /** The engine's system of a class, for a condition or a parameter. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A class literal has no type arguments.
    public <T> T get(Class<? super T> type) {
        if (!has(type)) {
            throw new IllegalStateException("The schedule needs the engine's " + type.getName() + ", but the engine"
                    + " has neither that nor just one of a subclass. Add it to the engine first.");
        }
        return (T) known.entries.get(known.indexOf(type)).system;
    }

    @SuppressWarnings("unchecked") // It is only handed its own systems.
    SystemHost<Object> latestEngine() {
        return (SystemHost<Object>)
                Objects.requireNonNull(resource.get(), "The root's host is null. Set it before the first frame.");
    }

    /** A frame stays with the engine that it began on. */
    SystemHost<Object> engine() {
        if (engine == null || !unlisted.isOpen()) {
            engine = latestEngine();
            engine.useWorkers(this);
        }
        return engine;
    }

    /** The game has called the dispatcher, and may have changed the engine in any way since its last call. */
    public void callBegins() {
        unlisted.unchecked = true;
    }

    public void beginFrame(float dt) {
        engine().frameBegins(dt);
        unlisted.begin(dt);
        unlisted.follow(EngineSystems.ABSENT);
    }

    /** Ends the frame that has begun, if one has. */
    public void endFrame() {
        if (unlisted.isOpen()) {
            try {
                calls.overlaps.joinExposed();
                unlisted.runAheadOf(null);
                // A pause or a state may have kept these from checking themselves.
                for (int i = 0; i < timedCalls.size(); i++) {
                    timedCalls.get(i).requireFit();
                }
                engine().frameEnds();
            } finally {
                unlisted.end();
            }
        }
    }

    /** Gives up a frame that has thrown, as the engine's own loop would. */
    public void abandonFrame() {
        unlisted.end();
    }

    @Override
    public Workers workers() {
        if (givenWorkers != null) {
            return Objects.requireNonNull(givenWorkers.get(), "The root's Workers is null.");
        }
        if (ownWorkers == null) {
            ownWorkers = Workers.ofCores();
        }
        return ownWorkers;
    }

    @Override
    public void close() {
        Workers made = ownWorkers;
        // The engine outlives the dispatcher, and must start no threads that nobody would stop.
        ownWorkers = Workers.serial();
        if (made != null) {
            made.close();
        }
    }
}
