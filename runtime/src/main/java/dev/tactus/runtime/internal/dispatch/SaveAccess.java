package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import dev.tactus.runtime.internal.time.Clocks;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What saving needs of a dispatcher. It stands here so that the base class names nothing of saves. */
public final class SaveAccess {
    public final Clocks clocks;
    public final Inbox inbox;
    private final CompiledSchedule schedule;
    private final Lifecycle lifecycle;
    private final Frames frames;
    private final Parts parts;

    /** The builder sets it, if the schedule has tasks. */
    @Nullable
    TaskQueue tasks;

    SaveAccess(CompiledSchedule schedule, Lifecycle lifecycle, Frames frames, Parts parts, Inbox inbox) {
        this.schedule = schedule;
        this.lifecycle = lifecycle;
        this.frames = frames;
        this.parts = parts;
        this.inbox = inbox;
        clocks = frames.clocks;
    }

    public String fingerprint() {
        return schedule.loadOutline().fingerprint();
    }

    /** The toggles, timers and queues, each under the name of its system or phase. */
    public List<Map.Entry<String, Stateful>> namedState() {
        return parts.saved;
    }

    /** Keeps other threads out until {@link #release}, or refuses the call. */
    public void hold(CallKind kind, String call) {
        lifecycle.hold(kind, call);
    }

    public void release() {
        lifecycle.release();
    }

    /** Runs an action as a call of its own, after start-up. */
    public void run(CallKind kind, String call, Runnable action) {
        lifecycle.run(kind, call, Runnable::run, action);
    }

    /** Ends every task, so that none reaches into the restored game. */
    public void cancelTasks() {
        if (tasks != null) {
            tasks.cancelAll();
            commit();
        }
    }

    /** Applies the changes that the game's code has deferred. */
    public void commit() {
        frames.calls.turns.commit("A deferred change");
    }

    /** Whether the last reading of a save has not ended, so that frames are refused. */
    public boolean isHalfRead() {
        return lifecycle.broken;
    }

    public void beginReading() {
        lifecycle.broken = true;
    }

    public void endReading() {
        if (frames.machines != null) {
            frames.machines.mend();
        }
        lifecycle.broken = false;
    }
}
