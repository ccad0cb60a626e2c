package dev.tactus.race.record;

import dev.tactus.race.code.Site;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.jit.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * What the recorder knows of one thread. A woven method asks for it once, as it begins, and gets null unless the thread
 * is being watched.
 */
public final class Strand {
    /** Set in {@link #line} while Tactus is calling the JDK. */
    static final int IN_TACTUS = Integer.MIN_VALUE;

    private static final ThreadLocal<Strand> OWN = ThreadLocal.withInitial(Strand::new);
    private static final Object JOINING = new Object();

    /** Plain, so that the usual answer costs one load. A thread needs to see only its own changes. */
    private static int watchedCount;

    private static volatile Strand[] watched = {};

    /** The first of those, which is mostly the only one. It is plain for the same reason as the count. */
    private static @Nullable Strand first;

    private final Thread thread = Thread.currentThread();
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
    Held locks;

    /** Above zero while a {@code ThreadLocal} makes its initial value. */
    int initialising;

    private Strand() {}

    @ForceInline
    static boolean anyWatched() {
        return watchedCount != 0;
    }

    @SuppressWarnings("ReferenceEquality")
    static @Nullable Strand ifWatched() {
        Thread thread = Thread.currentThread();
        Strand usual = first;
        return usual != null && usual.thread == thread ? usual : among(thread);
    }

    @DontInline
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Strand among(Thread thread) {
        for (Strand strand : watched) {
            if (strand.thread == thread) {
                return strand;
            }
        }
        return null;
    }

    /** This thread's strand, unless it is not watched, is muted, or has one of these bits in its line. */
    static @Nullable Strand listening(int deafTo) {
        Strand strand = ifWatched();
        return strand != null && strand.muted == 0 && (strand.line & deafTo) == 0 ? strand : null;
    }

    static Strand current() {
        Strand strand = ifWatched();
        return strand == null ? OWN.get() : strand;
    }

    /** Has the thread watched until a matching {@link #release}. */
    void hold() {
        if (holds++ == 0) {
            synchronized (JOINING) {
                Strand[] more = new Strand[watchedCount + 1];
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
                Strand[] fewer = new Strand[--watchedCount];
                int kept = 0;
                for (Strand strand : watched) {
                    if (strand != this) {
                        fewer[kept++] = strand;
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

    void lock(Object lock, @Nullable Object key, Held.Mode mode) {
        locks = new Held(lock, key, mode, locks);
    }

    /** Leaves the newest taking in this mode of this lock, or of any lock if it is null. */
    void unlock(@Nullable Object lock, Held.Mode mode) {
        locks = Held.without(locks, lock, mode);
        Publication.onUnlock(this);
    }

    void call(int site) {
        line = Site.get(site).family.isGame() ? site : line & ~IN_TACTUS;
    }

    /** The line that a report gives for an access at this site: the game's, if there is one. */
    @ForceInline
    int placeOf(int site) {
        int called = line & ~IN_TACTUS;
        return called == 0 || Site.get(site).family.isGame() ? site : called;
    }
}
