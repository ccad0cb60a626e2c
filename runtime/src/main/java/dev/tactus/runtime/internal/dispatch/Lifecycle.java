package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.time.EventTime;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way into and out of a dispatcher, from its building to its closing. Entering takes the thread guard, refuses a
 * call that does not fit, runs start-up if it is due, and begins the call. Leaving ends the call and, if it was the
 * outermost, runs the actions of {@code afterFrame} and a {@code close} that was asked for.
 */
final class Lifecycle {
    private final Frames frames;
    private final CallStack calls;
    private final Parts parts;
    private final AfterFrameActions actions;
    private boolean building;
    private boolean inFrame;
    private boolean closeRequested;
    private boolean closing;

    /** Volatile, so that any thread may call {@code close} again without entering. */
    volatile boolean closed;

    /** The thread of a {@code GameLoop}, which closing wakes. */
    private @Nullable RuntimeThread loopThread;

    /** How many calls of {@code fire} are under way. */
    int fireDepth;

    /** Whether a restore has failed, and the game could not go back. */
    boolean broken;

    Lifecycle(Frames frames, CallStack calls, Parts parts) {
        this.frames = frames;
        this.calls = calls;
        this.parts = parts;
        actions = new AfterFrameActions(calls);
    }

    void beginBuilding() {
        calls.guard.enter(ThreadGuard.Purpose.CHANGE_GAME, "build", "a dispatcher");
        building = true;
    }

    void endBuilding(@Nullable Throwable thrown) {
        building = false;
        if (thrown != null) {
            closed = true;
            parts.close(thrown);
        }
        release();
    }

    /** Keeps other threads out until {@link #release}, or refuses the call. */
    void hold(CallKind kind, String call) {
        calls.guard.enter(kind.purpose, "call", call);
        String objection = objectionTo(kind);
        if (objection != null) {
            release();
            throw new IllegalStateException("Cannot call " + call + objection);
        }
    }

    private @Nullable String objectionTo(CallKind kind) {
        if (closed) {
            return ": the dispatcher is closed. "
                    + (actions.areRunning() ? "Put close last in its afterFrame action." : "Build a new one.");
        }
        if (building && kind != CallKind.COMMAND) {
            return " from a system's constructor: the dispatcher is still being built. Move the call into a"
                    + " @Phase(Startup.class) system.";
        }
        if (calls.depth() > 0 && (kind == CallKind.SAVE || kind == CallKind.RESTORE)) {
            return " inside a frame or a handler, where the game is halfway through a change. Hand the call to"
                    + " afterFrame.";
        }
        if (broken && (kind == CallKind.FRAME || kind == CallKind.SAVE)) {
            return ": the last restore failed halfway and could not be undone, so the game is in no state that it"
                    + " ever had. Restore a save first.";
        }
        if (inFrame && kind == CallKind.FRAME) {
            return " inside a frame, start-up or shutdown. Call it only from the game's loop. If a system made the loop"
                    + " run, as libGDX's switch to full screen does, hand that call to Gdx.app.postRunnable.";
        }
        return null;
    }

    void release() {
        calls.guard.leave();
    }

    /** Runs a command that is too rare for its lambda to matter. */
    void command(String call, Runnable command) {
        hold(CallKind.COMMAND, call);
        try {
            command.run();
        } finally {
            release();
        }
    }

    void runFrame(Frames.Extent extent, double dt) {
        frames.clocks.check(dt);
        enter(CallKind.FRAME, extent.call, EventTime.NOT_GIVEN);
        leave(CallKind.FRAME, frames.run(extent, dt));
    }

    /** Runs a frame of a {@code GameLoop}, unless the dispatcher has been closed meanwhile. */
    void runTick(double dt) {
        calls.guard.enter(ThreadGuard.Purpose.TICK, "call", "frame");
        try {
            if (!closed) {
                loopThread = RuntimeThread.current();
                frames.clocks.game.fitTick(dt);
                runFrame(Frames.Extent.WHOLE, dt);
            }
        } finally {
            release();
        }
    }

    <T> void run(CallKind kind, String call, CallStack.Body<T> body, T subject) {
        enter(kind, call, EventTime.NOT_GIVEN);
        Throwable failure = null;
        try {
            body.run(subject);
        } catch (Throwable e) {
            failure = e;
        }
        leave(kind, failure);
    }

    /** Begins a call whose handlers get this {@code dt}. Unless this throws, {@link #leave} must follow. */
    void enter(CallKind kind, String call, double dt) {
        hold(kind, call);
        if (frames.host != null && calls.depth() == 0) {
            frames.host.callBegins();
        }
        try {
            if (kind == CallKind.FRAME) {
                // An overlapped handler was checked against the rest of its event, and not against a frame.
                calls.overlaps.joinAll();
                if (calls.depth() == 0) {
                    actions.endForListeners();
                }
            } else if (!frames.hasStarted()) {
                // A frame runs start-up inside itself, where listeners hear it.
                runAsFrame(Frames::startUp);
            }
            calls.begin(dt);
        } catch (Throwable e) {
            exit(e);
        }
        if (kind == CallKind.FIRE) {
            fireDepth++;
        } else {
            inFrame = true;
        }
    }

    /** Ends a call, given what it threw, and throws the first failure. */
    void leave(CallKind kind, @Nullable Throwable thrown) {
        Throwable failure = calls.end(thrown);
        if (kind == CallKind.FIRE) {
            fireDepth--;
        } else {
            inFrame = false;
        }
        exit(failure);
    }

    private void runAsFrame(CallStack.Body<Frames> body) {
        inFrame = true;
        try {
            calls.run(body, frames);
        } finally {
            inFrame = false;
        }
    }

    private void exit(@Nullable Throwable thrown) {
        Throwable failure = thrown;
        if (calls.depth() == 0) {
            actions.callEnded(thrown);
            failure = actions.areRunning() ? thrown : finish(thrown);
        }
        release();
        Throwables.rethrow("A system", failure);
    }

    /** Runs what waits for the outermost call, and returns the first failure. */
    private @Nullable Throwable finish(@Nullable Throwable earlier) {
        Throwable failure = actions.runAll(earlier);
        if (closeRequested && !closing) {
            closing = true;
            try {
                if (frames.hasStarted()) {
                    runAsFrame(Frames::shutDown);
                }
                actions.callEnded(null);
            } catch (Throwable e) {
                actions.callEnded(e);
                failure = Throwables.first(failure, e);
            }
            failure = actions.runAll(failure);
            closed = true;
            failure = parts.close(failure);
            RuntimeThread.unpark(loopThread);
        }
        calls.errors.forgetEscaping();
        return failure;
    }

    void afterFrame(Runnable action) {
        Objects.requireNonNull(action, "The action is null.");
        hold(CallKind.AFTER_FRAME, "afterFrame");
        actions.add(action);
        exit(null);
    }

    /** From an action of {@code afterFrame} it closes at once, so that the action may then free what systems use. */
    void close() {
        if (!closed) {
            calls.guard.enter(ThreadGuard.Purpose.DRIVE, "call", "close");
            if (building) {
                release();
                throw new IllegalStateException("Cannot call close" + objectionTo(CallKind.FRAME));
            }
            closeRequested = true;
            Throwable failure = calls.depth() == 0 ? finish(null) : null;
            release();
            Throwables.rethrow("close", failure);
        }
    }
}
