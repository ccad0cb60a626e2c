package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The members of a population, their intervals and their owners. A member takes the next slot, and a removal leaves a
 * hole, until the slots run out and the rest close ranks. Each change is passed on to every agenda.
 */
public final class Roster<T> {
    /** The slot of a member that is absent, or of an owner that is. It is always empty. */
    public static final int NONE = 0;

    /** The interval of a member that is off. */
    public static final long NEVER = Long.MAX_VALUE;

    final Keepers keepers = new Keepers();
    Owners owners = new Owners();

    @Nullable
    Object[] members = {};

    long[] intervals = {};

    /** Whether each is off, or is held by one that is. */
    boolean[] off = {};

    // For a system that has yet to make its first pass, so that it misses nothing.
    long[] firstDelays = {};
    boolean[] everWoken = {};

    /** One past the last slot that may hold a member. */
    int used;

    private final SlotTable table = new SlotTable();
    private int size;

    /** Replaced whole, since dispatchers that only read a population may meet it on different threads. */
    private volatile List<Agenda<T>> agendas = new ArrayList<>();

    public Roster() {
        clear(0);
    }

    public int size() {
        return size;
    }

    /** The slot of the member that was added next, or {@link #NONE}, from which it also begins. */
    public int next(int after) {
        int slot = after + 1;
        while (slot < used && members[slot] == null) {
            slot++;
        }
        return slot < used ? slot : NONE;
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

    public Owners owners() {
        return owners;
    }

    /** The most passes in a row, up to its latest, for which any one system has had the member woken. */
    public int wakeStreak(int slot) {
        int longest = 0;
        for (Agenda<T> agenda : agendas) {
            longest = Math.max(longest, agenda.isClosed() ? 0 : agenda.streaks.length(slot));
        }
        return longest;
    }

    /** Comes before each change. */
    public void prepareChange() {
        keepers.requireSerial();
        for (int i = 0; i < agendas.size(); i++) {
            if (agendas.get(i).isClosed()) {
                enlist(null);
            }
        }
    }

    public int add(Object member, long interval, long firstDelay) {
        if (used == members.length) {
            makeRoom();
        }
        int slot = used++;
        size++;
        fill(slot, member, interval, firstDelay);
        table.put(member, slot, members);
        for (int i = 0; i < agendas.size(); i++) {
            agendas.get(i).add(slot);
        }
        return slot;
    }

    void fill(int slot, Object member, long interval, long firstDelay) {
        members[slot] = member;
        intervals[slot] = interval;
        off[slot] = interval == NEVER;
        firstDelays[slot] = off[slot] ? NEVER : firstDelay;
        everWoken[slot] = false;
    }

    /** Adds those that were filled into the first slots after {@link #clear}, and says whether they all differ. */
    boolean admitFilled(int count) {
        size = count;
        used = count + 1;
        return table.putDistinct(members, used);
    }

    public void remove(int slot) {
        for (int held = owners.firstOf(slot); held != NONE; held = owners.firstOf(slot)) {
            change(held, intervals[held], NONE);
        }
        for (int i = 0; i < agendas.size(); i++) {
            agendas.get(i).remove(slot);
        }
        owners.move(slot, NONE, members.length);
        members[slot] = null;
        firstDelays[slot] = NEVER;
        everWoken[slot] = false;
        size--;
    }

    /** Gives a member another interval, another owner, or neither. */
    public void change(int slot, long interval, int owner) {
        if (interval == intervals[slot] && owner == owners.ownerOf(slot)) {
            return;
        }
        for (int i = 0; i < agendas.size(); i++) {
            agendas.get(i).unsettle(slot);
            agendas.get(i).unsettle(owner);
        }
        intervals[slot] = interval;
        owners.move(slot, owner, members.length);
        if (off[slot] != (owner == NONE ? interval == NEVER : off[owner])) {
            for (int held = slot; held != NONE; held = owners.after(held, slot)) {
                off[held] = !off[held];
                for (int i = 0; i < agendas.size(); i++) {
                    agendas.get(i).flip(held);
                }
            }
        }
        firstDelays[slot] = owner == NONE ? interval : NEVER;
        for (int i = 0; i < agendas.size(); i++) {
            agendas.get(i).reschedule(slot, firstDelays[slot]);
        }
    }

    public void wake(int slot) {
        everWoken[slot] = true;
        for (int i = 0; i < agendas.size(); i++) {
            Agenda<T> agenda = agendas.get(i);
            agenda.wake(slot);
            agenda.streaks.set(slot, agenda.streaks.length(slot), true, members.length);
        }
    }

    /** Writes the members, and the due times of these loops, which are all that one dispatcher has over them. */
    public void save(StateWriter out, List<PopulationLoop<?>> loops) {
        SavedRoster.write(this, out, loops);
    }

    /** Replaces every member. A loop that the save lacks, and any other dispatcher, meets the population anew. */
    public void restore(StateReader in, List<PopulationLoop<?>> loops) {
        SavedRoster.read(this, in, loops);
    }

    /** Forgets every member and agenda, and makes room for so many. */
    void clear(int expected) {
        for (Agenda<T> agenda : agendas) {
            agenda.pass.cancel();
        }
        agendas = new ArrayList<>();
        owners = new Owners();
        members = new Object[0];
        used = 1;
        size = 0;
        grow(expected + 16);
        table.rebuild(members);
    }

    /** Closes the holes, and grows unless that frees enough slots to pay for itself. */
    private void makeRoom() {
        int end = used;
        int[] moves = table.entries;
        Arrays.fill(moves, NONE);
        int to = NONE;
        for (int slot = next(NONE); slot != NONE; slot = next(slot)) {
            moves[slot] = ++to;
            members[to] = members[slot];
            intervals[to] = intervals[slot];
            off[to] = off[slot];
            firstDelays[to] = firstDelays[slot];
            everWoken[to] = everWoken[slot];
        }
        used = to + 1;
        Arrays.fill(members, used, end, null);
        if (used > end - end / 8) {
            grow(end + end / 4);
        }
        owners.renumber(moves, end, members.length);
        for (int i = 0; i < agendas.size(); i++) {
            agendas.get(i).renumber(moves, end);
        }
        table.rebuild(members);
    }

    private void grow(int capacity) {
        members = Arrays.copyOf(members, capacity);
        intervals = Arrays.copyOf(intervals, capacity);
        off = Arrays.copyOf(off, capacity);
        firstDelays = Arrays.copyOf(firstDelays, capacity);
        everWoken = Arrays.copyOf(everWoken, capacity);
    }

    @Nullable
    Agenda<T> agendaOf(Keeper keeper) {
        List<Agenda<T>> all = agendas;
        for (int i = 0; i < all.size(); i++) {
            if (keeper.equals(all.get(i).keeper)) {
                return all.get(i);
            }
        }
        return null;
    }

    /** Returns a system's agenda, which is made when it first meets the population. */
    Agenda<T> meet(Keeper keeper) {
        Agenda<T> agenda = agendaOf(keeper);
        if (agenda == null) {
            agenda = new Agenda<>(this, keeper);
            enlist(agenda);
        }
        return agenda;
    }

    /** Drops the agendas of systems that have closed, and takes another if one is given. */
    synchronized void enlist(@Nullable Agenda<T> newcomer) {
        List<Agenda<T>> open = new ArrayList<>();
        for (Agenda<T> agenda : agendas) {
            if (!agenda.isClosed()) {
                open.add(agenda);
            }
        }
        if (newcomer != null && newcomer.keeper != null) {
            open.add(newcomer);
            keepers.add(newcomer.keeper);
        }
        agendas = open;
    }
}
