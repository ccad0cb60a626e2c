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
    private final MemberTable<T> table;
    private final DueTimes<T> due;

    private int[] slots = {};
    private boolean[] roots = {};
    private long[] owed = {};
    private int size;

    /** Whether the slots count up from {@link #first}, as they do until a member leaves, so a loop need not read them. */
    private boolean gapless;

    private int first;

    /** The settled families, in order. */
    private int[] settled = {};

    private int settledSize;

    /** Whether the pass is the settled list and nothing else. Each is then owed the pass's own time. */
    private boolean steady;

    private long ticks;
    private double seconds;
    private int reached;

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
        return table.member(gapless ? first + place : slots[place]);
    }

    /** A member that was seen in the last pass gets the system's own {@code dt}, bit for bit. */
    public double dt(int place) {
        return steady || owed[place] == ticks ? seconds : Ticks.toSeconds(owed[place]);
    }

    /** Ends a serial pass that reached this many places. The members at the others wait for the next pass. */
    void end(int places) {
        open = false;
        reached = places;
        refundUnreached();
    }

    /** Notes that every place will be reached. Until then, a neighbour's condition may give the section up. */
    void runsWhole() {
        reached = size;
    }

    void refundUnreached() {
        for (; reached < size && !open; reached++) {
            if (member(reached) != null) {
                due.refund(slots[reached], roots[reached], steady ? ticks : owed[reached]);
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
    }

    /** Books all that are due, and merges them with the settled. */
    void drawAll() {
        int root = due.tree.next(NONE, due.now);
        if (root == NONE && steady && !due.resettled) {
            return;
        }
        if (due.resettled) {
            listSettled();
        }
        steady = root == NONE;
        size = 0;
        int merged = 0;
        for (; root != NONE; root = due.tree.next(root, due.now)) {
            merged = addSettled(merged, root);
            due.book(root, true);
        }
        addSettled(merged, Integer.MAX_VALUE);
        gapless = steady && size > 0 && countsUp();
        first = gapless ? slots[0] : NONE;
    }

    /** Every settled family was in the last pass. */
    private void listSettled() {
        due.resettled = false;
        settled = settled.length < size ? new int[slots.length] : settled;
        int count = 0;
        for (int place = 0; place < size; place++) {
            if (due.isSettled(slots[place])) {
                settled[count++] = slots[place];
            }
        }
        settledSize = count;
    }

    /** Adds settled families from this index on, up to the first that comes after a root, and returns that one's. */
    private int addSettled(int from, int before) {
        int end = from;
        while (end < settledSize && (settled[end] <= before || !isRoot(settled[end]))) {
            end++;
        }
        int count = end - from;
        reserve(count);
        System.arraycopy(settled, from, slots, size, count);
        Arrays.fill(owed, size, size + count, ticks);
        for (int i = 0; i < count; i++) {
            roots[size + i] = isRoot(settled[from + i]);
        }
        size += count;
        return end;
    }

    private boolean isRoot(int slot) {
        return table.owners.ownerOf(slot) == NONE;
    }

    private boolean countsUp() {
        int place = 0;
        while (place < size && slots[place] == slots[0] + place) {
            place++;
        }
        return place == size;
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
            tree.set(slots[--size], DueTimes.MARKED, 0);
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
        slots[size] = slot;
        roots[size] = isRoot;
        owed[size++] = ticksOwed;
    }

    private void reserve(int more) {
        if (size + more > slots.length) {
            int capacity = size + more + size / 4 + 8;
            slots = Arrays.copyOf(slots, capacity);
            roots = Arrays.copyOf(roots, capacity);
            owed = Arrays.copyOf(owed, capacity);
        }
    }

    void renumber(int[] moves) {
        for (int place = 0; place < size; place++) {
            slots[place] = moves[slots[place]];
        }
        due.resettled = true;
        gapless = false;
    }
}
