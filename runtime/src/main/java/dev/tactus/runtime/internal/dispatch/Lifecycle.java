package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.turn.Calls;
import dev.tactus.runtime.internal.turn.Errors;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The life of a dispatcher: start-up, which calls it takes when, and closing. Each call is an {@code enter}, its work,
 * and a {@code leave} with what that work threw.
 */
public final class Lifecycle {
    private static final int MAX_FIRE_DEPTH = 64;

    private enum Stage {
        BUILDING,
        NEW,
        STARTED,
        CLOSING,
        CLOSED
    }

    private final AbstractDispatcher dispatcher;
    private final Calls calls;
    private Stage stage = Stage.NEW;
    private boolean inFrame;
    private int fireDepth;
    private boolean closeRequested;
    private boolean broken;
    private @Nullable ArrayDeque<Runnable> afterwards;

    /** Set while a call that is outermost is only a part of what the game asked for. */
    private boolean unfinished;

    Lifecycle(AbstractDispatcher dispatcher, Calls calls) {
        this.dispatcher = dispatcher;
        this.calls = calls;
    }

    /** Refuses calls while the constructors of systems, which have been given the dispatcher, are running. */
    void setBuilding(boolean building) {
        stage = building ? Stage.BUILDING : Stage.NEW;
    }

    /** Refuses frames while a restore has been left half done. */
    public void setBroken(boolean broken) {
        this.broken = broken;
    }

    public void requireWhole(String call) {
        if (broken) {
            throw new IllegalStateException("Cannot call " + call + ": the last restore failed halfway, so the game is"
                    + " in no state that it ever had. Restore a save first.");
        }
    }

    /** Refuses a call that would change the dispatcher, if it is closed or the caller runs beside it. */
    public void requireOpen(String call) {
        if (stage == Stage.CLOSED) {
            throw new IllegalStateException("Cannot call " + call + ": the dispatcher is closed. Build a new one.");
        }
        calls.custody.requireSerial("call", call);
    }

    private void requireBuilt(String call) {
        requireOpen(call);
        if (stage == Stage.BUILDING) {
            throw new IllegalStateException("Cannot call " + call + " from a system's constructor: the dispatcher is"
                    + " still being built. Move the call into a @Phase(Startup.class) system.");
        }
    }

    /** Refuses a call that needs the game to stand still. */
    public void requireIdle(String call) {
        requireBuilt(call);
        if (calls.depth() > 0) {
            throw new IllegalStateException("Cannot call " + call + " inside a frame or a handler, where the game is"
                    + " halfway through a change. Hand the call to afterFrame.");
        }
    }

    /** Begins a call that runs phases of the frame. */
    void enterFrame(String call) {
        requireBuilt(call);
        if (inFrame) {
            throw new IllegalStateException("Cannot call " + call + " inside a frame, start-up or shutdown. Call it"
                    + " from the game's loop, or put that work into a @FixedStep phase.");
        }
        if (calls.depth() > 0) {
            // An overlapped handler was checked against the rest of its event, and not against a frame.
            calls.joinAll();
        }
        inFrame = true;
        calls.begin();
    }

    void leaveFrame(@Nullable Throwable thrown) {
        leave(endFrame(thrown));
    }

    private @Nullable Throwable endFrame(@Nullable Throwable thrown) {
        Throwable failure = calls.end(thrown);
        inFrame = false;
        return failure;
    }

    /** Makes sure that an event may be fired, and runs start-up if that is due. */
    void prepareFire(Object event) {
        Objects.requireNonNull(event, "The event is null.");
        requireBuilt("fire");
        if (fireDepth == MAX_FIRE_DEPTH) {
            throw new IllegalStateException("Cannot fire " + event.getClass().getName() + ": events are already nested "
                    + MAX_FIRE_DEPTH + " deep. Stop the handler from firing its own event, or use post.");
        }
        startAheadOf("fire");
    }

    void enterFire(double dt) {
        fireDepth++;
        calls.begin(dt);
    }

    void leaveFire(@Nullable Throwable thrown) {
        Throwable failure = calls.end(thrown);
        fireDepth--;
        leave(failure);
    }

    /** Runs start-up as a call of its own, if it is due. A close from there waits for the call that comes next. */
    void startAheadOf(String call) {
        if (stage == Stage.NEW) {
            enterFrame(call);
            Throwable failure = null;
            try {
                calls.catchUp();
                start();
            } catch (Throwable e) {
                failure = e;
            }
            failure = endFrame(failure);
            if (failure != null) {
                leave(failure);
            }
        }
    }

    /** Runs start-up inside a frame, unless it has begun before. */
    void start() {
        if (stage == Stage.NEW) {
            stage = Stage.STARTED;
            dispatcher.startUp();
        }
    }

    private void leave(@Nullable Throwable thrown) {
        boolean more = (closeRequested || afterwards != null) && calls.depth() == 0 && !unfinished;
        Errors.rethrow("A system", more ? finish(thrown) : thrown);
    }

    private @Nullable Throwable finish(@Nullable Throwable thrown) {
        Throwable failure = runAfterwards(thrown);
        return closeRequested ? shutDown(failure) : failure;
    }

    private @Nullable Throwable runAfterwards(@Nullable Throwable thrown) {
        Throwable failure = thrown;
        unfinished = true;
        while (afterwards != null && !afterwards.isEmpty()) {
            try {
                afterwards.remove().run();
            } catch (Throwable e) {
                failure = Errors.first(failure, e);
            }
        }
        unfinished = false;
        return failure;
    }

    /** Runs an action when the outermost call ends, or now if there is none. */
    public void afterFrame(Runnable action) {
        Objects.requireNonNull(action, "The action is null.");
        requireBuilt("afterFrame");
        if (afterwards == null) {
            afterwards = new ArrayDeque<>();
        }
        afterwards.add(action);
        leave(null);
    }

    void close() {
        if (stage != Stage.CLOSING && stage != Stage.CLOSED) {
            requireBuilt("close");
            closeRequested = true;
            if (calls.depth() == 0 && !unfinished) {
                Errors.rethrow("close", finish(null));
            }
        }
    }

    private @Nullable Throwable shutDown(@Nullable Throwable earlier) {
        closeRequested = false;
        Throwable failure = earlier;
        if (stage == Stage.STARTED) {
            enterFrame("close");
            stage = Stage.CLOSING;
            Throwable thrown = null;
            try {
                if (dispatcher.host != null) {
                    dispatcher.host.endFrame();
                }
            } catch (Throwable e) {
                thrown = e;
            }
            try {
                calls.catchUp();
                dispatcher.runShutdown();
            } catch (Throwable e) {
                thrown = Errors.first(thrown, e);
            }
            thrown = endFrame(thrown);
            failure = runAfterwards(thrown == null ? failure : Errors.first(failure, thrown));
        }
        return abandon(failure);
    }

    /** Closes the parts without a shutdown, and returns the first failure. */
    @Nullable
    Throwable abandon(@Nullable Throwable earlier) {
        if (stage == Stage.CLOSED) {
            return earlier;
        }
        stage = Stage.CLOSED;
        return dispatcher.parts.close(earlier);
    }
}
