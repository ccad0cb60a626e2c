package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.Roster.NEVER;
import static dev.tactus.runtime.internal.levels.Roster.NONE;

import dev.tactus.runtime.internal.time.Ticks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The members that one system is to see, each at a place. They are booked before they run, so a change that is made
 * meanwhile is simply a change made afterwards. It lists slots, and so keeps no member that is removed.
 */
public final class Pass<T> {
    private final Roster<T> roster;
    private final Agenda<T> agenda;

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

    Pass(Roster<T> roster, Agenda<T> agenda) {
        this.roster = roster;
        this.agenda = agenda;
    }

    public int size() {
        return size;
    }

    /** The member at a place, or null if it has been removed since the pass began. */
    public @Nullable T member(int place) {
        return roster.member(gapless ? first + place : slots[place]);
    }

    /** One that was seen in the last pass gets the system's own {@code dt}, bit for bit. */
    public double dt(int place) {
        return steady || owed[place] == ticks ? seconds : Ticks.toSeconds(owed[place]);
    }

    /** Ends a serial pass that reached this many places. The members at the others wait for the next pass. */
    public void end(int places) {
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
                agenda.refund(slots[reached], roots[reached], steady ? ticks : owed[reached]);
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
        agenda.advance(passTicks);
        ticks = passTicks;
        seconds = passSeconds;
        reached = 0;
    }

    /** Books all that are due, and merges them with the settled. */
    void drawAll() {
        int root = agenda.tree.next(NONE, agenda.now);
        if (root == NONE && steady && !agenda.resettled) {
            return;
        }
        if (agenda.resettled) {
            listSettled();
        }
        steady = root == NONE;
        size = 0;
        int merged = 0;
        for (; root != NONE; root = agenda.tree.next(root, agenda.now)) {
            merged = addSettled(merged, root);
            agenda.book(root, true);
        }
        addSettled(merged, Integer.MAX_VALUE);
        gapless = steady && size > 0 && countsUp();
        first = gapless ? slots[0] : NONE;
    }

    /** All that are settled were in the last pass. */
    private void listSettled() {
        agenda.resettled = false;
        settled = settled.length < size ? new int[slots.length] : settled;
        int count = 0;
        for (int place = 0; place < size; place++) {
            if (agenda.isSettled(slots[place])) {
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
        return roster.owners.ownerOf(slot) == NONE;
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
        DueTree tree = agenda.tree;
        size = 0;
        for (int root = tree.first(); size < most && tree.time(root) <= agenda.now; root = tree.first()) {
            tree.set(root, NEVER, 0);
            add(root, true, 0);
        }
        // The tree gives them back in the order of adding. Arrays.sort would allocate.
        while (size > 0) {
            tree.set(slots[--size], Agenda.MARKED, 0);
        }
        for (int root = tree.next(NONE, Agenda.MARKED); root != NONE; root = tree.next(root, Agenda.MARKED)) {
            agenda.book(root, false);
        }
    }

    /** Books one more family, the one that has been due longest, and says whether there was any. */
    boolean drawAnother() {
        if (!open) {
            return false;
        }
        agenda.forwardWakes();
        int root = agenda.tree.first();
        boolean found = agenda.isWaiting(root);
        if (found) {
            agenda.book(root, false);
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
        agenda.resettled = true;
        gapless = false;
    }
}
