package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.platform.RuntimeThread;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time into a dispatcher, and keeps its parallel code out. Being serial is relative to a
 * dispatcher: a room that runs inside its server's section may enter itself, and may not enter the server. The guard
 * refers to no dispatcher, so a population may keep it.
 */
@SuppressWarnings("ReferenceEquality") // Threads and turns are told apart by identity.
public final class ThreadGuard {
    /** Why a thread enters, which decides whether another thread waits for it or is refused. */
    public enum Purpose {
        /** Runs no code of the game, so every other thread waits. */
        COMMAND,
        /** Only reads the game, so a thread that drives waits. */
        SAVE,
        CHANGE_GAME,
        DRIVE,
        /** Drives, and waits for any thread, since a loop that was refused would end the game. */
        TICK
    }

    private static final long POLL_NANOS = 50_000;

    /** The owner's purpose, or null. Clearing it hands all the owner's writes to the next owner. */
    private final AtomicReference<@Nullable Purpose> purpose = new AtomicReference<>();

    /** Newcomers let these threads go first, so that a stream of saves or commands cannot starve the game. */
    private final AtomicInteger waitingDrivers = new AtomicInteger();

    // Only the owner writes these. Another thread may read stale values, but never its own thread or turn.
    private @Nullable RuntimeThread owner;
    private @Nullable ParallelTurn ownersTurn;
    private int holds;

    ThreadGuard() {}

    /** Enters, or throws. Each entry needs a {@link #leave}. The two words complete "Cannot ...". */
    public void enter(Purpose wanted, String verb, String object) {
        RuntimeThread thread = RuntimeThread.current();
        ParallelTurn turn = (ParallelTurn) thread.turn;
        if (owner != thread.actingFor) {
            if (waitingDrivers.get() > 0 || !purpose.compareAndSet(null, wanted)) {
                awaitOrRefuse(wanted, verb, object);
            }
            owner = thread.actingFor;
            ownersTurn = turn;
            if (turn != null) {
                turn.dispatchersEntered++;
            }
        } else if (turn != ownersTurn) {
            throw insideSection(verb, object);
        }
        holds++;
    }

    private void awaitOrRefuse(Purpose wanted, String verb, String object) {
        int drivers = wanted == Purpose.DRIVE || wanted == Purpose.TICK ? 1 : 0;
        waitingDrivers.addAndGet(drivers);
        try {
            while ((drivers == 0 && waitingDrivers.get() > 0) || !purpose.compareAndSet(null, wanted)) {
                Purpose held = purpose.get();
                RuntimeThread other = owner;
                if (held != null && other != null && !isAwaited(held, wanted) && held == purpose.get()) {
                    throw ParallelTurn.current() != null ? insideSection(verb, object) : beside(other, verb, object);
                }
                RuntimeThread.park(POLL_NANOS);
            }
        } finally {
            waitingDrivers.addAndGet(-drivers);
        }
    }

    private static boolean isAwaited(Purpose held, Purpose wanted) {
        return held == Purpose.COMMAND || wanted == Purpose.TICK || (held == Purpose.SAVE && wanted == Purpose.DRIVE);
    }

    public void leave() {
        if (--holds == 0) {
            if (ownersTurn != null) {
                ownersTurn.dispatchersEntered--;
                ownersTurn = null;
            }
            owner = null;
            purpose.lazySet(null);
        }
    }

    /** The parallel turn that the current thread is in, unless the dispatcher was entered from that turn. */
    @Nullable
    ParallelTurn foreignTurn() {
        ParallelTurn turn = ParallelTurn.current();
        return turn == ownersTurn ? null : turn;
    }

    /** Refuses parallel code while the dispatcher runs the game, without entering. */
    public void requireOutsideSection(String verb, String object) {
        Purpose held = purpose.get();
        if (held != null && held != Purpose.COMMAND && held != Purpose.SAVE && foreignTurn() != null) {
            throw insideSection(verb, object);
        }
    }

    private static IllegalStateException insideSection(String verb, String object) {
        return new IllegalStateException("Cannot " + verb + " " + object + " inside a parallel section. Use post or"
                + " Deferred, or move the call into a @Synchronize system. An @Overlapped system counts as a section.");
    }

    private static IllegalStateException beside(RuntimeThread other, String verb, String object) {
        return new IllegalStateException("Cannot " + verb + " " + object + " while the thread \"" + other.name()
                + "\" is inside the dispatcher. From another thread, post an event and do this in its handler. To"
                + " spread a system's work, use Workers.forRange.");
    }
}
