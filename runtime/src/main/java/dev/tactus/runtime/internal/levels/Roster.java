package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.internal.state.StateReader;
import dev.tactus.runtime.internal.state.StateWriter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The members of a population, their intervals and their owners. A member takes the next slot, and a removal leaves a
 * hole, until the slots run out and the rest close ranks. Each change is passed on to every agenda.
 */
public final class Roster<T> {
    /** The slot of a member that is absent, or of an owner that is. */
    public static final int NONE = -1;

    /** The interval of a member that is off. */
    public static final long NEVER = Long.MAX_VALUE;

    final Owners owners = new Owners();

    @Nullable
    Object[] members = new Object[16];

    long[] intervals = new long[16];

    /** The {@link Agenda} keys for a system that has yet to make its first pass, so that it misses nothing. */
    long[] firstKeys = new long[16];

    private SlotTable table = new SlotTable(16);
    private int used;
    private int size;

    /** Replaced whole, since dispatchers that only read a population may meet it on different threads. */
    private volatile Agenda[] agendas = new Agenda[0];

    public int size() {
        return size;
    }

    /** One past the last slot that may hold a member. */
    public int used() {
        return used;
    }

    public int slotOf(Object member) {
        return table.find(member, members);
    }

    @SuppressWarnings("unchecked") // Only add stores one.
    public @Nullable T member(int slot) {
        return (T) members[slot];
    }

    public long interval(int slot) {
        return intervals[slot];
    }

    public int ownerOf(int slot) {
        return owners.ownerOf(slot);
    }

    /** The interval at which a member runs: that of its outermost owner, or else its own. */
    public long intervalInEffect(int slot) {
        return intervals[owners.rootOf(slot)];
    }

    /** Whether a member is the other, or holds it however deeply. */
    public boolean holds(int slot, int other) {
        int holder = other;
        while (holder != NONE && holder != slot) {
            holder = owners.ownerOf(holder);
        }
        return holder == slot;
    }

    /** The most passes in a row, up to its latest, for which any one system has had the member woken. */
    public int wakeStreak(int slot) {
        int longest = 0;
        for (Agenda agenda : agendas) {
            longest = Math.max(longest, agenda.streaks.length(slot));
        }
        return longest;
    }

    public void add(T member, long interval, long firstDelay) {
        if (used == members.length) {
            makeRoom();
        }
        int slot = used++;
        size++;
        members[slot] = member;
        intervals[slot] = interval;
        firstKeys[slot] = interval == NEVER ? NEVER : firstDelay;
        table.put(member, slot, members);
        for (Agenda agenda : agendas) {
            agenda.add(slot);
        }
    }

    public void remove(int slot) {
        for (int held = owners.firstOf(slot); held != NONE; held = owners.firstOf(slot)) {
            change(held, intervals[held], NONE);
        }
        for (Agenda agenda : agendas) {
            agenda.remove(slot);
        }
        owners.move(slot, NONE, members.length);
        members[slot] = null;
        firstKeys[slot] = NEVER;
        size--;
    }

    /** Gives a member another interval, another owner, or neither. */
    public void change(int slot, long interval, int owner) {
        if (interval == intervals[slot] && owner == owners.ownerOf(slot)) {
            return;
        }
        boolean wasOff = intervalInEffect(slot) == NEVER;
        for (Agenda agenda : agendas) {
            agenda.unsettle(slot);
            if (owner != NONE) {
                agenda.unsettle(owner);
            }
        }
        intervals[slot] = interval;
        owners.move(slot, owner, members.length);
        long wait = owner == NONE ? interval : NEVER;
        firstKeys[slot] = Agenda.withDue(firstKeys[slot], wait);
        boolean switched = wasOff != (intervalInEffect(slot) == NEVER);
        for (Agenda agenda : agendas) {
            agenda.reschedule(slot, wait, switched);
        }
    }

    public void wake(int slot) {
        firstKeys[slot] = Agenda.woken(firstKeys[slot]);
        for (Agenda agenda : agendas) {
            agenda.wake(slot);
            agenda.streaks.wake(slot, members.length);
        }
    }

    public void save(StateWriter out, List<PopulationLoop<?>> loops) {
        throw new UnsupportedOperationException("A population cannot be saved yet.");
    }

    public void restore(StateReader in, List<PopulationLoop<?>> loops) {
        throw new UnsupportedOperationException("A population cannot be restored yet.");
    }

    /** Closes the holes, and grows unless that frees enough slots to pay for itself. */
    private void makeRoom() {
        dropClosedAgendas();
        int capacity = size < used - used / 8 ? used : used + used / 4;
        int[] moves = table.lend();
        int next = 0;
        for (int slot = 0; slot < used; slot++) {
            moves[slot] = members[slot] == null ? NONE : next++;
        }
        for (Agenda agenda : agendas) {
            agenda.renumber(moves, used, capacity);
        }
        owners.renumber(moves, used, capacity);
        intervals = renumber(intervals, moves, used, capacity, 0);
        firstKeys = renumber(firstKeys, moves, used, capacity, NEVER);
        for (int slot = 0; slot < used; slot++) {
            Object member = members[slot];
            if (member != null) {
                members[slot] = null;
                members[moves[slot]] = member;
            }
        }
        if (capacity > used) {
            members = Arrays.copyOf(members, capacity);
            table = new SlotTable(capacity);
        }
        table.rebuild(members, size);
        used = size;
    }

    /** Moves each value to its new slot, in place unless the array must grow, and blanks the slots that are free. */
    static long[] renumber(long[] values, int[] moves, int used, int capacity, long blank) {
        long[] moved = values.length < capacity ? new long[capacity] : values;
        int next = 0;
        for (int slot = 0; slot < used; slot++) {
            if (moves[slot] != NONE) {
                moved[next++] = values[slot];
            }
        }
        Arrays.fill(moved, next, moved.length, blank);
        return moved;
    }

    synchronized Agenda agendaOf(AtomicBoolean closed) {
        dropClosedAgendas();
        for (Agenda agenda : agendas) {
            if (agenda.closed == closed) {
                return agenda;
            }
        }
        Agenda[] more = Arrays.copyOf(agendas, agendas.length + 1);
        more[more.length - 1] = new Agenda(this, closed);
        agendas = more;
        return more[more.length - 1];
    }

    synchronized void dropClosedAgendas() {
        Agenda[] open = agendas;
        for (int i = open.length - 1; i >= 0; i--) {
            if (open[i].closed.get()) {
                Agenda last = open[open.length - 1];
                open = Arrays.copyOf(open, open.length - 1);
                if (i < open.length) {
                    open[i] = last;
                }
            }
        }
        agendas = open;
    }
}
