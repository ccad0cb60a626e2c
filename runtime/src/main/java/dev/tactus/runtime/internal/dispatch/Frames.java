package dev.tactus.runtime.internal.dispatch;

import dev.tactus.PhaseType;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import java.util.List;

/** What happens in a frame and in what order, around the calls that the generated class makes. */
final class Frames {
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

    private final AbstractDispatcher dispatcher;

    Frames(AbstractDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    void run(double dt, Extent extent) {
        long ticks = dispatcher.clocks.check(dt);
        dispatcher.lifecycle.requireWhole(extent.call);
        dispatcher.lifecycle.enterFrame(extent.call);
        Throwable failure = null;
        try {
            begin(ticks, dt, extent != Extent.BEGINNING);
            if (extent != Extent.BEGINNING) {
                dispatcher.runFrame();
            }
            if (extent == Extent.WITH_EVENT_PHASES) {
                runEventPhases();
            }
            if (extent != Extent.BEGINNING && dispatcher.host != null) {
                dispatcher.host.endFrame();
            }
        } catch (Throwable e) {
            failure = e;
            if (dispatcher.host != null) {
                dispatcher.host.abandonFrame();
            }
        }
        dispatcher.lifecycle.leaveFrame(failure);
    }

    private void begin(long ticks, double dt, boolean whole) {
        if (dispatcher.host != null) {
            // A frame that was run in parts ends only now.
            dispatcher.host.endFrame();
            dispatcher.host.beginFrame((float) dt);
        }
        if (dispatcher.hooks != null) {
            dispatcher.hooks.beginFrame(dispatcher.clocks.frame() + 1, whole);
        }
        dispatcher.calls.catchUp();
        dispatcher.lifecycle.start();
        TaskQueue tasks = dispatcher.taskQueue;
        if (tasks != null) {
            tasks.holdWaits();
        }
        try {
            if (dispatcher.mail != null) {
                dispatcher.mail.inbox.deliver(dispatcher.mail);
            }
            if (dispatcher.machines != null) {
                dispatcher.machines.change();
            }
            dispatcher.clocks.advance(ticks, dt);
        } finally {
            if (tasks != null) {
                tasks.startWaits();
            }
        }
    }

    private void runEventPhases() {
        List<List<Entry>> groups = dispatcher.loadOutline().eventPhases;
        for (int i = 0; i < groups.size(); i++) {
            dispatcher.calls.joinAll();
            for (int k = 0; k < groups.get(i).size(); k++) {
                groups.get(i).get(k).run(dispatcher);
            }
        }
    }

    void run(Class<? extends PhaseType> phase) {
        dispatcher.lifecycle.requireWhole("run");
        dispatcher.lifecycle.enterFrame("run");
        Throwable failure = null;
        try {
            if (dispatcher.clocks.frame() == 0) {
                throw new IllegalStateException("Cannot call run before any frame has begun. Call beginFrame first.");
            }
            dispatcher.calls.catchUp();
            dispatcher.loadOutline().run(phase, dispatcher);
        } catch (Throwable e) {
            failure = e;
        }
        dispatcher.lifecycle.leaveFrame(failure);
    }
}
