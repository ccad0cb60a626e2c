package dev.tactus.race.record;

import dev.tactus.race.code.Site;
import dev.tactus.race.jit.ForceInline;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The open scopes of one driving thread, and the numbering of their units. The threads of its overlapped systems and
 * scripts use it too, but only while the driver waits for them.
 */
final class Watch {
    /** What a stamp gains from one unit to the next. */
    static final long TICK = 1L << Site.BITS;

    /** Stands in while no scope is open. */
    private final Shadows none = new Shadows();

    /** Weak, so that the record of a game's objects keeps none of them alive between its sections. */
    private WeakReference<@Nullable Shadows> kept = new WeakReference<>(null);

    Shadows shadows = none;

    /** Whether a blocking script has run. Its methods outlast a section, and so do the shadows in their variables. */
    boolean hasRunScript;

    final ThreadValues threadValues = new ThreadValues();
    final Judge judge = new Judge(this);

    /** The stamp of the present, without a site. */
    long now = TICK;

    /** No stamp below the floor, or from the ceiling up, is in any scope's ended units. */
    long floor;

    long ceiling;

    /** The innermost scope whose unit is running. It is null while the driver goes on beside an overlapped system. */
    @Nullable
    Scope running;

    private Scope[] open = new Scope[8];
    private int depth;
    private int overlaps;

    boolean isWornOut() {
        return now > Long.MAX_VALUE / 2;
    }

    Scope open(ThreadState driver, Object work, boolean overlapped) {
        if (running != null) {
            running.noteNested();
        }
        Scope scope = new Scope(this, driver, work, overlapped, now + TICK);
        if (depth == open.length) {
            Scope[] more = new Scope[2 * depth];
            System.arraycopy(open, 0, more, 0, depth);
            open = more;
        }
        if (depth == 0) {
            shadows = keptShadows();
        }
        open[depth++] = scope;
        overlaps += overlapped ? 1 : 0;
        findBounds();
        return scope;
    }

    private Shadows keptShadows() {
        Shadows old = kept.get();
        if (old != null) {
            return old;
        }
        Shadows made = new Shadows();
        kept = new WeakReference<>(made);
        return made;
    }

    /** Ends the scope's running unit, if it has one. What happens from now on could have run beside it. */
    void tick(Scope scope) {
        now += TICK;
        scope.end = now;
        scope.hasNested = false;
        ceiling = now;
    }

    boolean isOpen() {
        return depth > 0;
    }

    /** Where a search of the heap begins. */
    List<Object> roots() {
        List<Object> roots = new ArrayList<>();
        for (int i = depth - 1; i >= 0; i--) {
            roots.add(open[i].work);
        }
        return roots;
    }

    /** The section that was opened last. */
    Scope section() {
        int i = depth - 1;
        while (open[i].overlapped) {
            i--;
        }
        return open[i];
    }

    @SuppressWarnings("NullAway") // Nothing reads beyond the depth.
    void close(Scope scope) {
        int kept = 0;
        for (int i = 0; i < depth; i++) {
            if (open[i] != scope) {
                open[kept++] = open[i];
            }
        }
        open[--depth] = null;
        overlaps -= scope.overlapped ? 1 : 0;
        findBounds();
        if (depth == 0) {
            shadows.endSection(hasRunScript);
            shadows = none;
            hasRunScript = false;
            threadValues.endSections();
        }
    }

    private void findBounds() {
        floor = depth == 0 ? 0 : open[0].start;
        ceiling = floor;
        for (int i = 0; i < depth; i++) {
            if (open[i].end > open[i].start) {
                ceiling = Math.max(ceiling, open[i].end);
            }
        }
    }

    /** The scope in which an access with this stamp could have run beside the present one, or null. */
    @Nullable
    Scope beside(long stamp) {
        if (stamp >= floor && stamp < ceiling) {
            for (int i = 0; i < depth; i++) {
                if (open[i].hasEnded(stamp)) {
                    return open[i];
                }
            }
        }
        return null;
    }

    /**
     * Records the usual access, which holds no lock and meets no other unit but a reader. Returns false for any other.
     * The cell's two stamps begin at this index.
     */
    @ForceInline
    boolean tryAccess(ThreadState thread, Shadow shadow, long[] stamps, int index, int site, boolean writes) {
        long write = stamps[index];
        long read = stamps[index + 1];
        if (write >= now || (!writes && read >= now)) {
            return true;
        }
        if (write >= floor || thread.locks != null || shadow.listed != null) {
            return false;
        }
        if (read < floor || read >= ceiling) {
            stamps[writes ? index : index + 1] = now | thread.placeOf(site);
            return true;
        }
        // An earlier read that is still beside us conflicts with every write that this one would.
        return !writes && depth == 1;
    }

    /** Records any access, after looking for a conflict. */
    void access(ThreadState thread, Shadow shadow, long[] stamps, int index, int cell, int site, boolean writes) {
        boolean afterRead = beside(stamps[index + 1]) != null;
        if (beside(stamps[index]) != null
                || (afterRead && (writes || overlaps > 1))
                || thread.locks != null
                || shadow.listed != null) {
            judge.access(thread, shadow, stamps, index, cell, site, writes);
        } else if (writes) {
            stamps[index] = now | thread.placeOf(site);
        } else if (!afterRead) {
            // An earlier read that is still beside us conflicts with every write that this one would.
            stamps[index + 1] = now | thread.placeOf(site);
        }
    }
}
