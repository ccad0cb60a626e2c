package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.time.Ticks;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * When each member is due for one system, on a clock that is the sum of that system's passes. A family that runs in
 * every pass <em>settles</em>: it leaves the tree, and nothing is written for it until it is changed.
 */
final class DueTimes<T> {
    /** A time in the tree that comes before any other. Between passes it marks the wake of an attached member. */
    static final long MARKED = -1;

    // A member's row holds spans and not times, since they are shorter in a save. One that never ends is -1.
    static final int OWED = 0;
    static final int WAIT = 1;
    static final int SINCE_WAKE = 2;
    static final int BEAT = 3;
    static final int STREAK = 4;
    static final int ROW = 5;

    private static final long SETTLED = -1;
    private static final long END_OF_TIME = NEVER - 1;

    /** The system, unless these times were read from a save only to be passed over. */
    final @Nullable PopulationUser user;

    final Pass<T> pass;
    final DueTree tree = new DueTree();
    final WakeStreaks streaks = new WakeStreaks();
    private final MemberTable<T> table;
    private final Attachments owners;

    /** When each member is next due at its own level, whatever its wakes. */
    private long[] turns = {};

    /**
     * When each member was last seen, moved on by any time that it has spent off. While it is off, this holds the time that it
     * is owed instead; {@code now - x} turns either into the other.
     */
    private long[] seen = {};

    private boolean[] woken = {};
    long now;
    int beat;

    final BitSet settledRoots = new BitSet();

    /** How many of those have been removed. */
    private int holes;

    /** Whether a settled family has changed or moved since the pass last listed them. */
    boolean resettled;

    DueTimes(MemberTable<T> table, @Nullable PopulationUser user) {
        this.table = table;
        this.owners = table.owners;
        this.user = user;
        pass = new Pass<>(table, this);
        grow();
        for (int slot = 1; slot < table.used; slot++) {
            turns[slot] = table.firstDelays[slot];
            woken[slot] = table.everWoken[slot];
            streaks.set(slot, 0, woken[slot], turns.length);
            tree.put(slot, dueSince(slot, now), 0);
        }
        tree.rebuild(table.used);
    }

    boolean isUnused() {
        return user == null || user.isGone();
    }

    /** Begins a pass. Only now does a wake go to the root, so that it follows a member that changes owners. */
    void advance(long ticks) {
        forwardWakes();
        now = Math.min(Ticks.add(now, ticks), END_OF_TIME);
        beat = ticks > 0 ? 1 : Math.min(beat, Integer.MAX_VALUE - 1) + 1;
        streaks.passes++;
    }

    void forwardWakes() {
        for (int slot = tree.next(NONE, MARKED); slot != NONE; slot = tree.next(slot, MARKED)) {
            for (int at = owners.ownerOf(slot); at != NONE && !woken[at]; at = owners.ownerOf(at)) {
                wake(at);
            }
        }
        for (int slot = tree.next(NONE, MARKED); slot != NONE; slot = tree.next(slot, MARKED)) {
            woken[slot] = false;
            file(slot);
        }
    }

    /** Whether a root was due when the latest pass began, and has not run since. */
    boolean isWaiting(int root) {
        return tree.time(root) < now || (tree.time(root) == now && tree.beat(root) < beat);
    }

    /** Gives a family its turn in the pass. */
    void book(int root, boolean maySettle) {
        long interval = table.intervals[root];
        boolean settles = maySettle && interval == 0 && turns[root] <= now;
        for (int slot = root; slot != NONE; slot = owners.after(slot, root)) {
            pass.add(slot, slot == root, owed(slot));
            seen[slot] = settles ? SETTLED : table.off[slot] ? 0 : now;
        }
        if (turns[root] <= now) {
            // The remainder carries over and a backlog is dropped, so members that were spread stay spread.
            turns[root] = interval == 0 ? now : Ticks.add(now, interval - (now - turns[root]) % interval);
        }
        woken[root] = false;
        if (settles) {
            settledRoots.set(root);
        }
        tree.set(root, settles ? NEVER : turns[root], turns[root] == now ? beat : 0);
    }

    private long owed(int slot) {
        return table.off[slot] ? seen[slot] : now - seen[slot];
    }

    /** Undoes a booking that the pass never reached: the member keeps its time, and a root is the first to be due. */
    void refund(int slot, boolean wasRoot, long ticks) {
        unsettle(slot);
        long owed = Math.min(now, Ticks.add(owed(slot), ticks));
        seen[slot] = table.off[slot] ? owed : now - owed;
        if (wasRoot) {
            woken[slot] = true;
            tree.set(slot, dueSince(slot, 0), 0);
        }
    }

    /** Puts a member's family back into the tree, as it must be before any change to it. */
    void unsettle(int member) {
        if (seen[member] == SETTLED) {
            int root = owners.rootOf(member);
            for (int slot = root; slot != NONE; slot = owners.after(slot, root)) {
                seen[slot] = now;
            }
            turns[root] = now;
            file(root);
            settledRoots.clear(root);
            resettled = true;
        }
    }

    void add(int slot) {
        seen[slot] = table.off[slot] ? 0 : now;
        turns[slot] = Ticks.add(now, table.firstDelays[slot]);
        woken[slot] = false;
        streaks.set(slot, 0, false, turns.length);
        file(slot);
    }

    /** A settled root leaves a hole, which a pass steps over, so that the pass need not list the others again. */
    void remove(int slot) {
        if (!settledRoots.get(slot)) {
            unsettle(slot);
            tree.set(slot, NEVER, 0);
        } else if (++holes > pass.size() / 8) {
            for (int root = settledRoots.nextSetBit(0); root >= 0; root = settledRoots.nextSetBit(root + 1)) {
                settledRoots.set(root, root != slot && table.member(root) != null);
            }
            holes = 0;
            resettled = true;
        }
    }

    void wake(int slot) {
        unsettle(slot);
        woken[slot] = true;
        file(slot);
    }

    /** Follows a member's going off, or coming on. */
    void flip(int slot) {
        seen[slot] = now - seen[slot];
    }

    /** Makes a member due this long after it was last seen. */
    void reschedule(int slot, long wait) {
        turns[slot] = Ticks.add(seen[slot], wait);
        file(slot);
    }

    /** Tells the tree of a change. A member that was due and still is keeps its place in the queue. */
    private void file(int slot) {
        long before = tree.time(slot);
        long time = dueSince(slot, before == MARKED ? now : Math.min(before, now));
        if (time != before) {
            tree.set(slot, time, time == now ? beat : 0);
        }
    }

    private long dueSince(int slot, long wake) {
        return !woken[slot] ? turns[slot] : owners.ownerOf(slot) != NONE ? MARKED : Math.min(turns[slot], wake);
    }

    /** Follows the member table, whose slots up to {@code end} have moved, and which may have grown. */
    void renumber(int[] moves, int end) {
        for (int slot = 1; slot < end; slot++) {
            int to = moves[slot];
            if (to != NONE && to != slot) {
                turns[to] = turns[slot];
                seen[to] = seen[slot];
                woken[to] = woken[slot];
                settledRoots.set(to, settledRoots.get(slot));
                tree.put(to, tree.time(slot), tree.beat(slot));
                streaks.set(to, streaks.length(slot), streaks.goesOn(slot), turns.length);
            }
        }
        settledRoots.clear(table.used, end);
        holes = 0;
        grow();
        tree.rebuild(table.used);
        pass.renumber(moves);
    }

    private void grow() {
        int capacity = table.members.length;
        if (capacity > turns.length) {
            turns = Arrays.copyOf(turns, capacity);
            seen = Arrays.copyOf(seen, capacity);
            woken = Arrays.copyOf(woken, capacity);
            tree.grow(capacity);
        }
    }

    /** Copies all that is known of a member into a row. */
    void readRow(int slot, long[] row) {
        unsettle(slot);
        row[OWED] = owed(slot);
        row[WAIT] = turns[slot] == NEVER ? -1 : turns[slot] - seen[slot];
        row[SINCE_WAKE] = woken[slot] ? now - Math.max(0, tree.time(slot)) : -1;
        row[BEAT] = tree.beat(slot);
        row[STREAK] = 2L * streaks.length(slot) + (streaks.goesOn(slot) ? 1 : 0);
    }

    /** The reverse. The tree must then be rebuilt. */
    void putRow(int slot, long[] row) {
        seen[slot] = table.off[slot] ? row[OWED] : now - row[OWED];
        turns[slot] = row[WAIT] < 0 ? NEVER : Ticks.add(seen[slot], row[WAIT]);
        woken[slot] = row[SINCE_WAKE] >= 0;
        tree.put(slot, dueSince(slot, now - row[SINCE_WAKE]), (int) row[BEAT]);
        streaks.set(slot, (int) (row[STREAK] / 2), row[STREAK] % 2 == 1, turns.length);
    }

    void save(StateWriter out) {
        pass.refundUnreached();
        out.writeLong(now);
        out.writeLong(beat);
        long[] row = new long[ROW];
        for (int slot = table.next(NONE); slot != NONE; slot = table.next(slot)) {
            readRow(slot, row);
            for (long value : row) {
                out.writeLong(value);
            }
        }
    }

    void restore(StateReader in) {
        now = in.readLong(0, END_OF_TIME);
        beat = (int) in.readLong(0, Integer.MAX_VALUE);
        long[] row = new long[ROW];
        for (int slot = 1; slot < table.used; slot++) {
            row[OWED] = in.readLong(0, now);
            row[WAIT] = in.readLong(-1, table.off[slot] || owners.ownerOf(slot) != NONE ? -1 : NEVER);
            row[SINCE_WAKE] = in.readLong(-1, now);
            row[BEAT] = in.readLong(0, Integer.MAX_VALUE);
            row[STREAK] = in.readLong(0, 2L * WakeStreaks.LONGEST + 1);
            putRow(slot, row);
        }
        tree.rebuild(table.used);
    }
}
