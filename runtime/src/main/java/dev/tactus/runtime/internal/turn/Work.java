package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.platform.Strand;
import org.jspecify.annotations.Nullable;

/**
 * A turn that may run beside others: some indices of a loop, or a whole system. Its posts wait for the join, as its
 * changes do. The claim hands it to a thread and the join hands it back, so it needs no synchronization of its own.
 */
public abstract class Work extends Turn {
    // Set once and never cleared, so that a game without sections never reads the thread-local. It needs no ordering:
    // it matters only to a thread that has work, and that thread has set or seen it.
    private static boolean anyHasRun;

    private final Held posts = new Held();
    private final Failures failures;

    /** The dispatcher whose system this is. A {@code forRange} has none. */
    final @Nullable Calls dispatcher;

    /** The work that started this. */
    @Nullable
    Work outer;

    /** Whether its starter waits for it, so that what the starter posted can be handed on from here. */
    private boolean awaited;

    /** How many dispatchers are being driven from inside it. Their systems count as serial. */
    int guests;

    private int postsOfEarlierElements;
    private int from;
    private int to;

    protected Work(@Nullable Calls dispatcher, Failures failures) {
        this.dispatcher = dispatcher;
        this.failures = failures;
    }

    /** The innermost work that this thread is running, if any. */
    public static @Nullable Work current() {
        return anyHasRun ? (Work) Strand.current().work : null;
    }

    /** Makes this thread stand in for one that waits for it, inside that work or outside any. */
    public static void adopt(@Nullable Work work) {
        Strand strand = Strand.current();
        strand.work = work;
        strand.standsIn = true;
    }

    /** Refuses a call from parallel code, unless it is a dispatcher's own. {@code action} completes "Cannot ...". */
    public static void requireSerial(String action) {
        Work work = current();
        if (work != null && work.guests == 0) {
            throw new IllegalStateException("Cannot " + action + " inside a parallel section. Hand that to Deferred,"
                    + " or move it into a @Synchronize system.");
        }
    }

    /** Runs the indices, ending each with {@link #keep} or {@link #fail}. */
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

    /** Notes the work from inside which this is started, and whether that waits for it. */
    public final void startFrom(@Nullable Work starter, boolean waits) {
        outer = starter;
        awaited = waits;
    }

    /** Runs this on the current thread, and keeps whatever it throws. */
    public final void run(Strand strand) {
        if (!anyHasRun) {
            anyHasRun = true;
        }
        Object interrupted = strand.work;
        strand.work = this;
        try {
            perform();
        } catch (Throwable e) {
            failures.addWhole(from, e);
        } finally {
            strand.work = interrupted;
        }
    }

    /** Shows this time to the helpers that the running element reaches. */
    public final void follow(FrameTime shown) {
        time = shown;
    }

    /** Ends an element that returned. */
    public final void keep() {
        keepChanges();
        if (postsOfEarlierElements != posts.size) {
            postsOfEarlierElements = posts.size;
        }
        if (awaited) {
            RaceHooks.nextUnit();
        }
    }

    /** Ends an element that threw. Its changes are dropped, and its posts stand. */
    public final void fail(int index, @Nullable Object element, Throwable thrown) {
        changes.dropFrom(kept);
        failures.add(index, element, thrown);
        keep();
    }

    /** Holds an event until the join. */
    public final void post(Recipient inbox, Object posted, long delay) {
        posts.add(inbox, posted, delay);
    }

    /** Hands a dispatcher what was posted to it by the element that now drives it, and by those around that one. */
    public final void passPostsTo(Recipient inbox) {
        if (posts.size > postsOfEarlierElements || (awaited && outer != null)) {
            passPostsFromOutside(inbox);
        }
    }

    private void passPostsFromOutside(Recipient inbox) {
        if (awaited && outer != null) {
            outer.passPostsFromOutside(inbox);
        }
        // Several threads may come here for the work around them, whose own thread is waiting for them all.
        synchronized (posts) {
            for (int i = postsOfEarlierElements; i < posts.size; i++) {
                if (inbox.equals(posts.recipient(i))) {
                    posts.pass(i);
                }
            }
        }
    }

    /** Posts its events again, now from the thread that joined. */
    public final void releasePosts() {
        passAll(posts);
        posts.dropFrom(0);
        postsOfEarlierElements = 0;
    }

    /** Defers its changes again, now from the thread that joined, unless they are to be dropped. */
    public final void releaseChanges(boolean drop) {
        Recipient only = changes.onlyRecipient();
        if (!drop && !(only instanceof Turns && ((Turns) only).takeAll(changes))) {
            passAll(changes);
        }
        dropChanges();
    }

    /** One that is refused, such as an event that finds no room, is a failure of its sender. */
    private void passAll(Held held) {
        for (int i = 0; i < held.size; i++) {
            try {
                held.pass(i);
            } catch (IllegalStateException refused) {
                failures.addLast(held.item(i), refused);
            }
        }
    }
}
