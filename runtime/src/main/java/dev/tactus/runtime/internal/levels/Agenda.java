package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.Roster.NEVER;
import static dev.tactus.runtime.internal.levels.Roster.NONE;

import dev.tactus.runtime.internal.time.Ticks;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * When each member is due for one system, on a clock that is the sum of that system's passes.
 *
 * <p>A root's key is its due time. While a wake waits, a key is complemented, which makes it negative and so due. A
 * family that runs in every pass <em>settles</em>: it leaves the tree for a plain list, and nothing is written for it
 * until it is changed. A pass is that list merged with what the tree finds. It is drawn up and booked as a whole when
 * it begins, so a change that is made while it runs is simply a change made after it.
 */
public final class Agenda extends DueTree {
    private static final long SETTLED = NEVER - 1;
    private static final long END_OF_TIME = NEVER - 2;

    /** Set when the system is closed. It stands for the system, which a population therefore never keeps alive. */
    final AtomicBoolean closed;

    final Streaks streaks = new Streaks();
    private final Roster<?> roster;
    private final Lineup settled = new Lineup(false);
    private final Lineup pass = new Lineup(true);

    /**
     * When each member was last seen, moved on by any time that it has spent off. While it is off, this holds the time
     * that it is owed instead; {@code now - x} turns either into the other.
     */
    private long[] seen;

    private long now;
    private double passSeconds;

    /** How many of the settled have joined the pass that is being drawn up. */
    private int merged;

    /** How many places at the head of the pass still hold the settled list, and so need not be copied again. */
    private int intact;

    private boolean anySettled;
    private boolean anyUnsettled;
    private boolean anyRemoved;
    private boolean wakesToForward = true;

    Agenda(Roster<?> roster, AtomicBoolean closed) {
        this.roster = roster;
        this.closed = closed;
        this.seen = new long[roster.members.length];
        long[] keys = roster.firstKeys.clone();
        Arrays.fill(keys, roster.used(), keys.length, NEVER);
        setKeys(keys);
        for (int slot = 0; slot < roster.used(); slot++) {
            if (keys[slot] < 0) {
                streaks.wake(slot, keys.length);
            }
        }
    }

    /** Returns the agenda of the system that has this flag, which is made when it first meets the population. */
    public static Agenda of(Roster<?> roster, AtomicBoolean closed) {
        return roster.agendaOf(closed);
    }

    /** Leaves the population now that the flag is set. The system's other agendas go when theirs are next tidied. */
    public void leave() {
        roster.dropClosedAgendas();
    }

    static long woken(long key) {
        return key < 0 ? key : ~key;
    }

    static long withDue(long key, long due) {
        return key < 0 ? ~due : due;
    }

    private static long due(long key) {
        return key < 0 ? ~key : key;
    }

    private static long later(long time, long wait) {
        long due = Ticks.add(time, wait);
        return due > END_OF_TIME ? NEVER : due;
    }

    /** Moves the clock on, draws up a pass, and returns how many places it has. */
    public int begin(long ticks, double seconds) {
        if (wakesToForward) {
            sweep(-1);
            wakesToForward = false;
        }
        if (anyUnsettled) {
            keepSettled(settled);
        }
        now = Math.min(Ticks.add(now, ticks), END_OF_TIME);
        streaks.passes++;
        passSeconds = seconds;
        anyRemoved = false;
        merged = 0;
        pass.restart();
        sweep(now);
        mergeSettled(settled.size);
        pass.trim();
        if (anySettled) {
            keepSettled(pass);
        }
        return pass.size;
    }

    /** The member at a place of the pass, or null if it has been removed since the pass began. */
    public @Nullable Object member(int place) {
        Object member = pass.members[place];
        return anyRemoved && member != null && roster.members[Lineup.slot(pass.slots[place])] == null ? null : member;
    }

    public double seconds(int place) {
        return pass.seconds[place];
    }

    /** Undoes the booking of a place that the pass never reached: it keeps its time, and a root is due again. */
    public void refund(int place) {
        if (member(place) == null) {
            return;
        }
        int slot = Lineup.slot(pass.slots[place]);
        unsettle(slot);
        long ticks = Math.round(pass.seconds[place] * Ticks.PER_SECOND);
        seen[slot] = roster.intervalInEffect(slot) == NEVER
                ? Math.min(now, Ticks.add(seen[slot], ticks))
                : Math.max(0, seen[slot] - ticks);
        if (pass.slots[place] >= 0) {
            wake(slot);
        }
    }

    @Override
    long fetch(int[] slots, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            int slot = slots[i];
            sum += roster.intervals[slot] + seen[slot] + (roster.members[slot] == null ? 0 : 1);
        }
        return sum;
    }

    @Override
    void visit(int slot, long key) {
        long due = due(key);
        if (wakesToForward) {
            // This waits for the pass, so that a wake follows a member that changes owners.
            int root = roster.owners.rootOf(slot);
            if (root != slot) {
                set(slot, due);
                set(root, woken(keys()[root]));
            }
            return;
        }
        if (due != SETTLED) {
            long interval = roster.intervals[slot];
            book(slot, interval == NEVER);
            if (due <= now && interval == 0) {
                due = SETTLED;
                anySettled = true;
            } else if (due <= now) {
                // The remainder carries over and a backlog is dropped, so members that were spread stay spread.
                long late = now - due;
                due = later(now, interval - (late < interval ? late : late % interval));
            }
        }
        // The key only rises, and the sweep mends the bounds on its way out.
        keys()[slot] = due;
    }

    private void book(int root, boolean off) {
        int end = merged;
        while (end < settled.size && settled.slots[end] < root) {
            end++;
        }
        mergeSettled(end);
        for (int slot = root; slot != NONE; slot = roster.owners.after(slot, root)) {
            pass.add(slot == root ? slot : ~slot, roster.members[slot]);
            pass.seconds[pass.size - 1] = Ticks.toSeconds(off ? seen[slot] : now - seen[slot]);
            seen[slot] = off ? 0 : now;
        }
    }

    private void mergeSettled(int end) {
        if (pass.size == 0) {
            pass.keep(Math.min(intact, end), passSeconds);
            merged = pass.size;
            intact = end;
        }
        if (end > merged) {
            pass.addAll(settled, merged, end, passSeconds);
            merged = end;
        }
    }

    private void keepSettled(Lineup source) {
        long[] keys = keys();
        int size = source.size;
        boolean keep = false;
        settled.restart();
        for (int i = 0; i < size; i++) {
            int entry = source.slots[i];
            keep = entry < 0 ? keep : due(keys[entry]) == SETTLED;
            if (keep) {
                settled.add(entry, source.members[i]);
            }
        }
        settled.trim();
        intact = 0;
        anySettled = false;
        anyUnsettled = false;
    }

    void add(int slot) {
        seen[slot] = roster.intervals[slot] == NEVER ? 0 : now;
        set(slot, later(now, roster.firstKeys[slot]));
    }

    void remove(int slot) {
        unsettle(slot);
        set(slot, NEVER);
        anyRemoved = true;
    }

    void wake(int slot) {
        set(slot, woken(keys()[slot]));
        wakesToForward |= roster.owners.ownerOf(slot) != NONE;
    }

    /** Puts a member's family back into the tree, as it must be before any change to it. */
    void unsettle(int member) {
        int root = roster.owners.rootOf(member);
        if (due(keys()[root]) == SETTLED) {
            for (int slot = root; slot != NONE; slot = roster.owners.after(slot, root)) {
                seen[slot] = now;
            }
            set(root, withDue(keys()[root], now));
            anyUnsettled = true;
        }
    }

    /** Makes a member due this long after it was last seen. {@code switched} says that it has gone off, or come on. */
    void reschedule(int member, long wait, boolean switched) {
        for (int slot = member; switched && slot != NONE; slot = roster.owners.after(slot, member)) {
            seen[slot] = now - seen[slot];
        }
        long key = withDue(keys()[member], later(seen[member], wait));
        set(member, key);
        wakesToForward |= key < 0;
    }

    void renumber(int[] moves, int used, int capacity) {
        keepSettled(settled);
        settled.renumber(moves);
        pass.renumber(moves);
        streaks.renumber(moves, used, capacity);
        seen = Roster.renumber(seen, moves, used, capacity, 0);
        setKeys(Roster.renumber(keys(), moves, used, capacity, NEVER));
    }
}
