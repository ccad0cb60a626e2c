package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import dev.tactus.runtime.internal.time.Ticks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The members that one system is to see, each at a place. They are booked before they run, so a change that is made
 * meanwhile is simply a change made afterwards. It lists slots, and so keeps no member that is removed.
 */
public final class Pass<T> {
    /** Stands for the time of a settled member, which is that of whichever pass uses the list. */
    private static final long SETTLED = -1;

    private final MemberTable<T> table;
    private final DueTimes<T> due;

    /** A settled root is just its slot. Any other member is the complement of its slot, and uses the next two arrays. */
    private int[] entries = {};

    private boolean[] roots = {};
    private long[] owed = {};
    private int size;

    /** Whether the slots count up from {@link #first}, as they do until a member leaves, so a loop need not read them. */
    private boolean gapless;

    private int first;

    /** Whether each member is owed the pass's own time, so a loop need not read what they are. */
    private boolean uniform;

    // The first places hold the settled families whose roots lie before a slot. The next pass may keep them.
    private int keptPlaces;
    private int keptBefore;

    private long ticks;
    private double seconds;

    /** The members from this place on wait for the next pass, if this one ends now. */
    int reached;

    /** Whether a serial loop is going through it. */
    boolean open;

    Pass(MemberTable<T> table, DueTimes<T> due) {
        this.table = table;
        this.due = due;
    }

    public int size() {
        return size;
    }

    /** The member at a place, or null if it has been removed since the pass began. */
    public @Nullable T member(int place) {
        return table.member(gapless ? first + place : slot(place));
    }

    private int slot(int place) {
        return entries[place] < 0 ? ~entries[place] : entries[place];
    }

    /** A member that was seen in the last pass gets the system's own {@code dt}, bit for bit. */
    public double dt(int place) {
        return uniform || owed(place) == ticks ? seconds : Ticks.toSeconds(owed[place]);
    }

    private long owed(int place) {
        return entries[place] >= 0 || owed[place] == SETTLED ? ticks : owed[place];
    }

    /** Ends a serial pass. */
    void end() {
        open = false;
        refundUnreached();
    }

    /** Notes that every place will be reached. Until then, a neighbour's condition may give the section up. */
    void runsWhole() {
        reached = size;
    }

    void refundUnreached() {
        for (; reached < size && !open; reached++) {
            if (member(reached) != null) {
                due.refund(slot(reached), entries[reached] >= 0 || roots[reached], owed(reached));
            }
        }
    }

    /** Ends a pass whose slots have lost their meaning. */
    void cancel() {
        open = false;
        size = 0;
    }

    void begin(long passTicks, double passSeconds) {
        refundUnreached();
        due.advance(passTicks);
        ticks = passTicks;
        seconds = passSeconds;
        reached = 0;
        uniform = true;
    }

    /** Books all that are due, and merges them with the settled. */
    void drawAll() {
        int root = due.tree.next(NONE, due.now);
        int firstDue = root == NONE ? due.settledRoots.length() : root;
        if (due.resettled || firstDue < keptBefore) {
            due.resettled = false;
            keptPlaces = 0;
            keptBefore = 0;
        }
        size = keptPlaces;
        int settled = addSettled(due.settledRoots.nextSetBit(keptBefore), firstDue);
        keptPlaces = size;
        keptBefore = Math.min(firstDue, due.settledRoots.length());
        for (; root != NONE; root = due.tree.next(root, due.now)) {
            settled = addSettled(settled, root);
            due.book(root, true);
        }
        addSettled(settled, Integer.MAX_VALUE);
        first = size > 0 ? slot(0) : NONE;
        gapless = size > 0 && table.owners.isUnused() && slot(size - 1) == first + size - 1;
    }

    /** Adds the settled families from one root up to a slot, and returns the next settled root, or -1. */
    private int addSettled(int from, int before) {
        int root = from;
        while (root >= 0 && root < before) {
            int end = due.settledRoots.nextClearBit(root);
            if (table.owners.isUnused()) {
                addRange(root, end);
            } else {
                addFamilies(root, end);
            }
            root = due.settledRoots.nextSetBit(end);
        }
        return root;
    }

    private void addRange(int from, int to) {
        reserve(to - from);
        int offset = size - from;
        for (int slot = from; slot < to; slot++) {
            entries[offset + slot] = slot;
        }
        size += to - from;
    }

    private void addFamilies(int from, int to) {
        for (int root = from; root < to; root++) {
            addRange(root, root + 1);
            for (int slot = table.owners.firstOf(root); slot != NONE; slot = table.owners.after(slot, root)) {
                add(slot, false, SETTLED);
            }
        }
    }

    /** Books at most this many families, those that have been due longest. */
    void drawLongestDue(int most) {
        DueTree tree = due.tree;
        size = 0;
        for (int root = tree.first(); size < most && tree.time(root) <= due.now; root = tree.first()) {
            tree.set(root, NEVER, 0);
            add(root, true, 0);
        }
        // The tree gives them back in the order of adding. Arrays.sort would allocate.
        while (size > 0) {
            tree.set(slot(--size), DueTimes.MARKED, 0);
        }
        for (int root = tree.next(NONE, DueTimes.MARKED); root != NONE; root = tree.next(root, DueTimes.MARKED)) {
            due.book(root, false);
        }
    }

    /** Books one more family, the one that has been due longest, and says whether there was any. */
    boolean drawAnother() {
        if (!open) {
            return false;
        }
        due.forwardWakes();
        int root = due.tree.first();
        boolean found = due.isWaiting(root);
        if (found) {
            due.book(root, false);
        }
        return found;
    }

    void add(int slot, boolean isRoot, long ticksOwed) {
        reserve(1);
        entries[size] = ~slot;
        roots[size] = isRoot;
        owed[size++] = ticksOwed;
        uniform &= ticksOwed == ticks || ticksOwed == SETTLED;
    }

    private void reserve(int more) {
        if (size + more > entries.length) {
            int capacity = size + more + size / 4 + 8;
            entries = Arrays.copyOf(entries, capacity);
            roots = Arrays.copyOf(roots, capacity);
            owed = Arrays.copyOf(owed, capacity);
        }
    }

    void renumber(int[] moves) {
        for (int place = 0; place < size; place++) {
            entries[place] = entries[place] < 0 ? ~moves[slot(place)] : moves[slot(place)];
        }
        due.resettled = true;
        gapless = false;
    }
}
