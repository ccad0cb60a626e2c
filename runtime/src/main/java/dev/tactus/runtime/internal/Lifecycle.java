package dev.tactus.runtime.internal;

import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.internal.flow.CallListener;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.pool.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The life of a dispatcher: start-up, the nesting of calls into it, and closing. Each call is {@code enter}, its work,
 * and then {@link #leave} or {@link #abort}. It is a superclass, and not a part, so that {@code fire} reads no object
 * but the dispatcher.
 */
public abstract class Lifecycle extends OpenCalls {
    /** The token that {@code enter} returns is {@link #FRAME} or {@link #FIRE}, and perhaps this. */
    private static final int MADE_SERIAL = 8;

    private enum Stage {
        BUILDING,
        NEW,
        STARTED,
        CLOSING,
        CLOSED
    }

    private final List<AutoCloseable> owned = new ArrayList<>();
    private CallListener @Nullable [] listeners;
    private Stage stage = Stage.NEW;
    private boolean closeRequested;

    /** The parallel work that drives this dispatcher as one of its elements. */
    private @Nullable Object driver;

    /** The lane of the last caller. Threads may race for it, since it is only a guess. */
    private @Nullable Lane lane;

    static {
        // HotSpot 17 inlines no method that takes a class which this jar has not yet resolved, and a literal does not
        // resolve String. Without this, enterFrame stays a call in some runs and not in others.
        Objects.requireNonNull(String.class);
    }

    Lifecycle() {}

    /** Runs the start-up group. */
    protected void runStartup() {}

    /** Runs the shutdown group. */
    protected void runShutdown() {}

    /** Enters the first states. */
    abstract void afterStartup();

    /** Refuses calls while the constructors of systems, which have been given the dispatcher, are running. */
    protected final void setBuilding(boolean building) {
        stage = building ? Stage.BUILDING : Stage.NEW;
    }

    /** Closes this with the dispatcher, last first. */
    protected final <T extends AutoCloseable> T own(T part) {
        owned.add(part);
        return part;
    }

    /** Tells this of each call into the dispatcher. Those attached last are told first that one ends. */
    protected final <T extends CallListener> T attach(T listener) {
        listeners = listeners == null ? new CallListener[1] : Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
        return listener;
    }

    /** Closes what a constructor that has failed had built, and returns what it should throw. */
    protected final RuntimeException abandon(Throwable thrown) {
        return Failures.unchecked("A system's constructor", Objects.requireNonNull(closeOwned(thrown)));
    }

    /** Begins {@code fire}, after start-up if that is due. */
    protected final int enterFire(Object event) {
        Objects.requireNonNull(event, "The event is null.");
        return !isInSection() && tryOpenFire() ? FIRE : enterFireFully(event);
    }

    private int enterFireFully(Object event) {
        if (stage != Stage.STARTED) {
            startForFire();
        }
        int token = isInSection() ? FIRE | enterSection("fire") : FIRE;
        if (openCalls() / FIRE >= MAX_FIRE_DEPTH) {
            throw tooDeep(event, token);
        }
        count(FIRE);
        return entered(token);
    }

    private void startForFire() {
        if (stage == Stage.NEW) {
            int token = enterFrame("fire");
            try {
                start();
            } catch (Throwable e) {
                throw abort(token, e);
            }
            // A close from start-up waits for the event too.
            boolean closing = closeRequested;
            closeRequested = false;
            leave(token);
            if (closing) {
                requestClose();
            }
        } else if (stage != Stage.CLOSING) {
            requireBuilt("fire");
        }
    }

    private IllegalStateException tooDeep(Object event, int token) {
        leaveSection(token);
        return new IllegalStateException("Cannot fire " + event.getClass().getName() + ": events are already nested "
                + MAX_FIRE_DEPTH + " deep. Stop the handler from firing its own event, or use post.");
    }

    /** Begins a call that runs phases of the frame. */
    final int enterFrame(String call) {
        return !isInSection() && tryOpenFrame() ? FRAME : enterFrameFully(call);
    }

    private int enterFrameFully(String call) {
        if (stage != Stage.STARTED) {
            requireBuilt(call);
        }
        if ((openCalls() & FRAME) != 0) {
            throw new IllegalStateException("Cannot call " + call + " inside a frame, start-up or shutdown. Call it"
                    + " from the game's loop, or put that work into a @FixedStep phase.");
        }
        int token = isInSection() ? FRAME | enterSection(call) : FRAME;
        count(FRAME);
        return entered(token);
    }

    private boolean isInSection() {
        Lane guess = lane;
        Lane current = Lane.current(guess);
        if (current == null) {
            return false;
        }
        if (current != guess) {
            lane = current;
        }
        return current.hasWork();
    }

    /** A dispatcher that is idle may be driven from a section. One that is busy may not be entered from another. */
    private int enterSection(String call) {
        Object work = Lane.work();
        if (isBusy() && work != driver) {
            throw new IllegalStateException("Cannot call " + call + " inside a parallel section. Use post or Deferred,"
                    + " or move the call into a @Synchronize system.");
        }
        driver = work;
        setCareful(true);
        return Lane.setSerial(true) ? 0 : MADE_SERIAL;
    }

    private void leaveSection(int token) {
        if ((token & MADE_SERIAL) != 0) {
            Lane.setSerial(false);
        }
    }

    private int entered(int token) {
        if (listeners != null) {
            for (CallListener listener : listeners) {
                listener.enter();
            }
        }
        return token;
    }

    /** Ends a call that returned. */
    protected final void leave(int token) {
        if (tryEnd(token)) {
            return;
        }
        Throwable failure = finish(token, null);
        if (failure != null) {
            throw Failures.unchecked("A system", failure);
        }
    }

    /** Ends a call that threw, and returns what it should throw. */
    protected final RuntimeException abort(int token, Throwable thrown) {
        return Failures.unchecked("A system", Objects.requireNonNull(finish(token, thrown)));
    }

    private @Nullable Throwable finish(int token, @Nullable Throwable thrown) {
        int call = token & ~MADE_SERIAL;
        boolean outermost = openCalls() == call;
        Throwable failure = thrown;
        if (listeners != null) {
            for (int i = listeners.length - 1; i >= 0; i--) {
                try {
                    listeners[i].leave(outermost, failure != null);
                } catch (Throwable e) {
                    failure = Failures.first(failure, e);
                }
            }
        }
        count(-call);
        leaveSection(token);
        if (outermost) {
            driver = null;
            if (closeRequested) {
                failure = shutDown(failure);
            }
            setCareful(stage != Stage.STARTED || listeners != null);
        }
        return failure;
    }

    /** Runs start-up, unless it has begun before. */
    final void start() {
        if (stage == Stage.NEW) {
            stage = Stage.STARTED;
            runStartup();
            afterStartup();
        }
    }

    /** See {@link Dispatcher#close}. */
    public final void close() {
        if (stage == Stage.CLOSING || stage == Stage.CLOSED) {
            return;
        }
        requireBuilt("close");
        requestClose();
        Throwable failure = isBusy() ? null : shutDown(null);
        if (failure != null) {
            throw Failures.unchecked("close", failure);
        }
    }

    private void requestClose() {
        closeRequested = true;
        setCareful(true);
    }

    private @Nullable Throwable shutDown(@Nullable Throwable earlier) {
        closeRequested = false;
        Throwable failure = earlier;
        if (stage == Stage.STARTED) {
            int token = enterFrame("close");
            stage = Stage.CLOSING;
            Throwable thrown = null;
            try {
                runShutdown();
            } catch (Throwable e) {
                thrown = e;
            }
            thrown = finish(token, thrown);
            failure = thrown == null ? failure : Failures.first(failure, thrown);
        }
        return closeOwned(failure);
    }

    private @Nullable Throwable closeOwned(@Nullable Throwable earlier) {
        stage = Stage.CLOSED;
        Throwable failure = earlier;
        while (!owned.isEmpty()) {
            try {
                owned.remove(owned.size() - 1).close();
            } catch (Throwable e) {
                failure = Failures.first(failure, e);
            }
        }
        return failure;
    }

    private boolean isBusy() {
        return openCalls() > 0;
    }

    private void requireBuilt(String call) {
        requireOpen(call);
        if (stage == Stage.BUILDING) {
            throw new IllegalStateException("Cannot call " + call + " from a system's constructor: the dispatcher is"
                    + " still being built. Move the call into a @Phase(Startup.class) system.");
        }
    }

    final void requireOpen(String call) {
        if (stage == Stage.CLOSED) {
            throw closed(call);
        }
    }

    static IllegalStateException closed(String call) {
        return new IllegalStateException("Cannot call " + call + ": the dispatcher is closed. Build a new one.");
    }
}
