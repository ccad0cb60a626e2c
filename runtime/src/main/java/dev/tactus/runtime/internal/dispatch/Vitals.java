package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.time.Clocks;

/** What saving needs of a dispatcher. It stands here so that the base class names nothing of saves. */
public final class Vitals {
    public final Lifecycle lifecycle;
    public final Parts parts;
    public final Clocks clocks;
    public final Inbox inbox;

    private final AbstractDispatcher dispatcher;

    Vitals(AbstractDispatcher dispatcher, Inbox inbox) {
        this.dispatcher = dispatcher;
        this.inbox = inbox;
        lifecycle = dispatcher.lifecycle;
        parts = dispatcher.parts;
        clocks = dispatcher.clocks;
    }

    public String fingerprint() {
        return dispatcher.plan().fingerprint();
    }

    /** Runs an action as a call of its own, after start-up, while nothing else does. */
    public void standingStill(String call, Runnable action) {
        lifecycle.startAheadOf(call);
        lifecycle.enterFrame(call);
        Throwable failure = null;
        try {
            dispatcher.calls.catchUp();
            action.run();
        } catch (Throwable e) {
            failure = e;
        }
        lifecycle.leaveFrame(failure);
    }

    /** Ends every task, so that none reaches into the restored game. */
    public void cancelTasks() {
        if (dispatcher.taskQueue != null) {
            dispatcher.taskQueue.cancelAll();
            dispatcher.calls.commit("A task");
        }
    }

    public void mendStates() {
        if (dispatcher.machines != null) {
            dispatcher.machines.mend();
        }
    }
}
