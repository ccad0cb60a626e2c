package dev.tactus.race.record;

import dev.tactus.race.code.Site;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.jit.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * What the recorder knows of one thread. A woven method asks for it once, as it begins, and gets null unless the thread
 * is being watched.
 */
public final class ThreadState {
    /** Set in {@link #line} while Tactus is calling the JDK. */
    static final int IN_TACTUS = Integer.MIN_VALUE;

    private static final ThreadLocal<ThreadState> OWN = ThreadLocal.withInitial(ThreadState::new);
    private static final Object JOINING = new Object();

    /** Plain, so that the usual answer costs one load. A thread needs to see only its own changes. */
    private static int watchedCount;

    private static volatile ThreadState[] watched = {};

    /** The first of those, which is mostly the only one. It is plain for the same reason as the count. */
    private static @Nullable ThreadState first;

    private final Thread owner = Thread.currentThread();
    private @Nullable Watch own;
    private int holds;

    /** Its own while it drives a section, or its driver's while it runs an overlapped system or a script. */
    @Nullable
    Watch watch;

    /** The site of the game's last call. */
    int line;

    /** Nothing is recorded while this is above zero. */
    int muted;

    @Nullable
    HeldLocks locks;

    /** Above zero while a {@code ThreadLocal} makes its initial value. */
    int initialising;

    private ThreadState() {}

    @ForceInline
    static boolean anyWatched() {
        return watchedCount != 0;
    }

    @SuppressWarnings("ReferenceEquality")
    static @Nullable ThreadState ifWatched() {
        Thread current = Thread.currentThread();
        ThreadState usual = first;
        return usual != null && usual.owner == current ? usual : among(current);
    }

    @DontInline
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable ThreadState among(Thread owner) {
        for (ThreadState thread : watched) {
            if (thread.owner == owner) {
                return thread;
            }
        }
        return null;
    }

    /** This thread's state, unless it is not watched, is muted, or has one of these bits in its line. */
    static @Nullable ThreadState listening(int deafTo) {
        ThreadState thread = ifWatched();
        return thread != null && thread.muted == 0 && (thread.line & deafTo) == 0 ? thread : null;
    }

    static ThreadState current() {
        ThreadState thread = ifWatched();
        return thread == null ? OWN.get() : thread;
    }

    /** Has the thread watched until a matching {@link #release}. */
    void hold() {
        if (holds++ == 0) {
            synchronized (JOINING) {
                ThreadState[] more = new ThreadState[watchedCount + 1];
                System.arraycopy(watched, 0, more, 0, watchedCount);
                more[watchedCount++] = this;
                watched = more;
                first = more[0];
            }
        }
    }

    void release() {
        if (--holds == 0) {
            synchronized (JOINING) {
                ThreadState[] fewer = new ThreadState[--watchedCount];
                int kept = 0;
                for (ThreadState thread : watched) {
                    if (thread != this) {
                        fewer[kept++] = thread;
                    }
                }
                watched = fewer;
                first = kept == 0 ? null : fewer[0];
            }
            watch = null;
            line = 0;
        }
    }

    /** The watch in which this thread opens a section. */
    Watch drive() {
        hold();
        if (watch == null) {
            if (own == null || own.isWornOut()) {
                own = new Watch();
            }
            watch = own;
        }
        return watch;
    }

    void lock(Object lock, @Nullable Object key, HeldLocks.Mode mode) {
        locks = new HeldLocks(lock, key, mode, locks);
    }

    /** Leaves the newest taking in this mode of this lock, or of any lock if it is null. */
    void unlock(@Nullable Object lock, HeldLocks.Mode mode) {
        locks = HeldLocks.without(locks, lock, mode);
        Publication.onUnlock(this);
    }

    void call(int site) {
        line = Site.get(site).rootPackage.isGame() ? site : line & ~IN_TACTUS;
    }

    /** The line that a report gives for an access at this site: the game's, if there is one. */
    @ForceInline
    int placeOf(int site) {
        int called = line & ~IN_TACTUS;
        return called == 0 || Site.get(site).rootPackage.isGame() ? site : called;
    }
}
