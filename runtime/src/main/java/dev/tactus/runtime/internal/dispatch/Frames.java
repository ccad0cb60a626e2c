package dev.tactus.runtime.internal.dispatch;

import dev.tactus.PhaseType;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happens in start-up, a frame and shutdown, around the calls that the generated class makes. */
public final class Frames {
    /** How much of a frame a call runs. */
    enum Extent {
        BEGINNING("beginFrame"),
        WHOLE("frame"),

        WITH_EVENT_PHASES("runAll");

        final String call;

        Extent(String call) {
            this.call = call;
        }
    }

    final Clocks clocks;
    final CallStack calls;
    final CallStack.Body<Class<? extends PhaseType>> phaseRunner = this::runPhase;
    private final CompiledSchedule schedule;
    private boolean started;

    /** The clocks cannot tell, since a restore may take them back to before the first frame. */
    private boolean anyFrameBegun;

    // The builder sets those that the schedule uses.
    @Nullable
    EventDelivery events;

    @Nullable
    StateMachines machines;

    @Nullable
    Hooks hooks;

    @Nullable
    Host host;

    Frames(CompiledSchedule schedule, Clocks clocks, CallStack calls) {
        this.schedule = schedule;
        this.clocks = clocks;
        this.calls = calls;
    }

    /** Runs one frame of a {@code GameLoop}, whose dispatcher may be a test's own. */
    public static void tick(Dispatcher dispatcher, double dt) {
        if (dispatcher instanceof AbstractDispatcher) {
            ((AbstractDispatcher) dispatcher).lifecycle.runTick(dt);
        } else {
            dispatcher.frame(dt);
        }
    }

    public static boolean isClosed(Dispatcher dispatcher) {
        return dispatcher instanceof AbstractDispatcher && ((AbstractDispatcher) dispatcher).lifecycle.closed;
    }

    boolean hasStarted() {
        return started;
    }

    /** Runs start-up, and enters the first states. Waits that they begin start after the first frame's {@code dt}. */
    void startUp() {
        started = true;
        clocks.game.awaitDt();
        try {
            schedule.runStartup();
            calls.overlaps.joinAll();
            if (machines != null) {
                machines.finish();
            }
        } finally {
            clocks.game.endFrame();
        }
    }

    /** Runs a frame or its beginning, and returns what that threw. */
    @Nullable
    Throwable run(Extent extent, double dt) {
        try {
            begin(extent, dt);
            if (extent != Extent.BEGINNING) {
                schedule.runFrame();
                if (extent == Extent.WITH_EVENT_PHASES) {
                    runEventPhases();
                }
                endHostsFrame();
                clocks.game.endFrame();
            }
            return null;
        } catch (Throwable e) {
            clocks.game.endFrame();
            if (host != null) {
                host.abandonFrame();
            }
            return e;
        }
    }

    private void begin(Extent extent, double dt) {
        if (hooks != null) {
            hooks.beginFrame(clocks.frame() + 1, extent != Extent.BEGINNING);
        }
        if (host != null) {
            // The engine's last frame, if it was run in parts, ends only now and so takes this frame's time.
            host.endFrame();
            host.beginFrame((float) dt);
        }
        if (!started) {
            startUp();
        }
        clocks.game.awaitDt();
        if (events != null) {
            events.deliverPosted();
        }
        if (machines != null) {
            machines.change();
        }
        clocks.advance(dt);
        anyFrameBegun = true;
    }

    private void endHostsFrame() {
        if (host != null) {
            host.endFrame();
        }
    }

    private void runEventPhases() {
        List<List<OutlineNode>> groups = schedule.loadOutline().eventPhases;
        for (int i = 0; i < groups.size(); i++) {
            calls.overlaps.joinAll();
            for (int k = 0; k < groups.get(i).size(); k++) {
                groups.get(i).get(k).run(clocks.game, hooks);
            }
        }
    }

    private void runPhase(Class<? extends PhaseType> phase) {
        if (!anyFrameBegun && clocks.frame() == 0) {
            throw new IllegalStateException("Cannot call run before any frame has begun. Call beginFrame first.");
        }
        OutlineNode node = schedule.loadOutline().runnable(phase);
        if (hooks != null) {
            hooks.beginPart();
        }
        if (node != null) {
            node.run(clocks.game, hooks);
        }
    }

    /** Ends a frame that was run in parts, and runs shutdown even if that throws. */
    void shutDown() {
        Throwable failure = Throwables.attempt(null, this::endHostsFrame);
        Throwables.rethrow("A system", Throwables.attempt(failure, schedule::runShutdown));
    }
}
