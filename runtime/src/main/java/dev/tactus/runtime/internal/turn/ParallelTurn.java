package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A turn that may run beside others: some indices of a loop, or a whole system. Its changes, posts and failures wait
 * for the join, each labelled with its destination. The claim hands the turn to a thread and the join hands it back, so
 * it needs no synchronization of its own.
 */
public abstract class ParallelTurn extends Turn<Deferred> {
    private final PendingPosts posts = new PendingPosts();
    private final Failures failures;

    /** The turns of the dispatcher whose system this is. A {@code forRange} has no dispatcher. */
    final @Nullable Turns home;

    /** The turn that started this one. */
    @Nullable
    ParallelTurn outer;

    /** Whether its starter waits for it, so that the starter's posts can be handed on from here. */
    private boolean awaited;

    /** How many dispatchers have been entered from this turn. Their systems count as serial. */
    int dispatchersEntered;

    /** Whether the running element has deferred or posted. Most do neither, and then pay for this test alone. */
    private boolean elementHasItems;

    /** The thread that is running this. Another may read a stale value. */
    private @Nullable RuntimeThread runner;

    private int from;
    private int to;

    protected ParallelTurn(@Nullable Turns home, Failures failures) {
        this.home = home;
        this.failures = failures;
    }

    /** The innermost parallel turn that this thread is in, if any. */
    public static @Nullable ParallelTurn current() {
        return (ParallelTurn) RuntimeThread.current().turn;
    }

    /** Refuses a call from parallel code, unless it is a dispatcher's own. {@code action} completes "Cannot ...". */
    public static void requireSerial(String action) {
        ParallelTurn turn = current();
        if (turn != null && turn.dispatchersEntered == 0) {
            throw new IllegalStateException("Cannot " + action + " inside a parallel section. Hand that to Deferred,"
                    + " or move it into a @Synchronize system.");
        }
    }

    /** Runs the indices, ending each with {@link #keepElement} or {@link #abortElement}. */
    protected abstract void perform() throws Throwable;

    /** The first index. */
    public final int from() {
        return from;
    }

    /** The index after the last. */
    public final int to() {
        return to;
    }

    /** Makes this number {@code part} of {@code parts} nearly equal parts of a range. */
    public final void cover(int start, long length, int part, int parts) {
        from = (int) (start + length * part / parts);
        to = (int) (start + length * (part + 1) / parts);
    }

    /** Notes the turn from inside which this one is started, and whether that turn waits for it. */
    public final void startFrom(@Nullable ParallelTurn starter, boolean waits) {
        outer = starter;
        awaited = waits;
    }

    /** Runs this on the current thread, and keeps whatever it throws. */
    public final void run(RuntimeThread thread) {
        Object interrupted = thread.turn;
        thread.turn = this;
        runner = thread;
        try {
            perform();
        } catch (Throwable e) {
            failures.addWhole(from, e);
        } finally {
            thread.turn = interrupted;
            runner = null;
        }
    }

    /** Shows this time to the helpers that the running element reaches. */
    public final void follow(FrameTime shown) {
        time = shown;
    }

    /** Defers a change to its own dispatcher. Code that is in this very turn is spared the search for it. */
    @SuppressWarnings({"ReferenceEquality", "NullAway"}) // Only a system's turn is asked, and that has a home.
    protected final void deferHome(Runnable change) {
        RuntimeThread thread = runner;
        if (change != null && thread != null && thread.isCurrent() && thread.turn == this) {
            defer(home, change);
        } else {
            home.add(change);
        }
    }

    /** Holds a change until the join. */
    final void defer(Deferred destination, Runnable change) {
        changes.add(change);
        changes.label(destination);
        elementHasItems = true;
    }

    /** The same for a change that stands even if its element throws. */
    public final void deferAndKeep(Deferred destination, Runnable change) {
        defer(destination, change);
        keepChanges();
    }

    /** Holds an event until the join. */
    final void post(PostRouter destination, Object event, long delay) {
        posts.add(destination, event, delay);
        elementHasItems = true;
    }

    /** Ends an element that returned. */
    public final void keepElement() {
        if (elementHasItems) {
            elementHasItems = false;
            keepChanges();
            posts.endElement();
        }
        if (awaited) {
            RaceHooks.nextUnit();
        }
    }

    /** Ends an element that threw. Its changes are dropped, and its posts stand. */
    public final void abortElement(int index, @Nullable Object element, Throwable thrown) {
        dropElementsChanges();
        failures.add(index, element, thrown);
        keepElement();
    }

    /** Hands a dispatcher what was posted to it by the element that now drives it, and by those around that one. */
    final void sendElementsPosts(PostRouter destination) {
        if (awaited && outer != null) {
            outer.sendElementsPosts(destination);
        }
        if (elementHasItems) {
            posts.sendElements(destination);
        }
    }

    /** Posts its events again, now from the thread that joined. */
    public final void commitPosts() {
        posts.sendAll(failures);
    }

    /** Defers its changes again, now from the thread that joined, unless the run is aborted. */
    public final void commitChanges(boolean aborted) {
        for (int run = 0; !aborted && run < changes.runs(); run++) {
            Deferred destination = changes.labelOf(run);
            try {
                if (!(destination instanceof Turns && ((Turns) destination).takeRun(changes, run))) {
                    for (int i = changes.start(run); i < changes.end(run); i++) {
                        destination.add(Objects.requireNonNull(changes.get(i)));
                    }
                }
            } catch (IllegalStateException refused) {
                failures.addLast(null, refused);
            }
        }
        dropChanges();
    }
}
