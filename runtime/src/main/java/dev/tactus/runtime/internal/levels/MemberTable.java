package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.Population;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The members of a population, their intervals and their owners. A member takes the next slot, and a removal leaves a
 * hole, until the slots run out and the holes are closed. Each system's due times follow each change.
 */
public final class MemberTable<T> {
    /** Reads the private field of a {@link Population}, whose API shows no internal type. */
    public interface Finder {
        MemberTable<?> tableOf(Population<?> population);
    }

    /** The slot of a member that is absent, or of an owner that is. It is always empty. */
    public static final int NONE = 0;

    /** The interval of a member that is off. */
    public static final long NEVER = Long.MAX_VALUE;

    /** Set once, while {@link Population} is initialized, and so before it has any instance. */
    private static @Nullable Finder finder;

    final PopulationUsers<T> users = new PopulationUsers<>();
    Attachments owners = new Attachments();

    @Nullable
    Object[] members = {};

    long[] intervals = {};

    /** Whether each member is off, or is attached to an owner that is off. */
    boolean[] off = {};

    // For a system that has yet to make its first pass, so that it misses nothing.
    long[] firstDelays = {};
    boolean[] everWoken = {};

    /** One past the last slot that may hold a member. */
    int used = 1;

    private SlotTable slots = new SlotTable();
    private int size;

    private final List<DueTimes<T>> systems = users.dueTimes;

    /** Makes an empty table, with room for so many members. */
    public MemberTable(int expected) {
        grow(expected + 16);
        slots.rebuild(members);
    }

    public static void findWith(Finder ofPopulations) {
        finder = ofPopulations;
    }

    @SuppressWarnings("unchecked") // A population and its table have the same type of member.
    public static <T> MemberTable<T> of(Population<T> population) {
        return (MemberTable<T>) Objects.requireNonNull(finder).tableOf(population);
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
        return slots.find(member, members);
    }

    @SuppressWarnings("unchecked") // Only add stores one.
    public @Nullable T member(int slot) {
        return (T) members[slot];
    }

    public long interval(int slot) {
        return intervals[slot];
    }

    public Attachments owners() {
        return owners;
    }

    /** The most passes in a row, up to its latest, for which any one system has had the member woken. */
    public int wakeStreak(int slot) {
        return users.longestWakeStreak(slot);
    }

    /** Comes before each change. */
    public void prepareChange() {
        users.prepareChange();
    }

    public void add(Object member, long interval, long firstDelay) {
        if (used == members.length) {
            makeRoom();
        }
        int slot = used++;
        size++;
        fill(slot, member, interval, firstDelay);
        slots.put(member, slot, members);
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).add(slot);
        }
    }

    void fill(int slot, Object member, long interval, long firstDelay) {
        members[slot] = member;
        intervals[slot] = interval;
        off[slot] = interval == NEVER;
        firstDelays[slot] = off[slot] ? NEVER : firstDelay;
        everWoken[slot] = false;
    }

    /** Adds the members that were filled into the first slots of an empty table, and says whether they all differ. */
    boolean admitFilled(int count) {
        size = count;
        used = count + 1;
        return slots.putDistinct(members, used);
    }

    public void remove(int slot) {
        for (int held = owners.firstOf(slot); held != NONE; held = owners.firstOf(slot)) {
            change(held, intervals[held], NONE);
        }
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).remove(slot);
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
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).unsettle(slot);
            systems.get(i).unsettle(owner);
        }
        intervals[slot] = interval;
        owners.move(slot, owner, members.length);
        if (off[slot] != (owner == NONE ? interval == NEVER : off[owner])) {
            for (int held = slot; held != NONE; held = owners.after(held, slot)) {
                off[held] = !off[held];
                for (int i = 0; i < systems.size(); i++) {
                    systems.get(i).flip(held);
                }
            }
        }
        firstDelays[slot] = owner == NONE ? interval : NEVER;
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).reschedule(slot, firstDelays[slot]);
        }
    }

    public void wake(int slot) {
        everWoken[slot] = true;
        for (int i = 0; i < systems.size(); i++) {
            DueTimes<T> times = systems.get(i);
            times.wake(slot);
            times.streaks.set(slot, times.streaks.length(slot), true, members.length);
        }
    }

    /** Forgets every member and all due times, and takes the members of a table that has no users. */
    void takeMembers(MemberTable<T> other) {
        users.dropDueTimes();
        owners = other.owners;
        members = other.members;
        intervals = other.intervals;
        off = other.off;
        firstDelays = other.firstDelays;
        everWoken = other.everWoken;
        slots = other.slots;
        used = other.used;
        size = other.size;
    }

    /** Closes the holes, and grows unless that frees enough slots to pay for itself. */
    private void makeRoom() {
        int end = used;
        int[] moves = slots.entries;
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
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).renumber(moves, end);
        }
        slots.rebuild(members);
    }

    private void grow(int capacity) {
        members = Arrays.copyOf(members, capacity);
        intervals = Arrays.copyOf(intervals, capacity);
        off = Arrays.copyOf(off, capacity);
        firstDelays = Arrays.copyOf(firstDelays, capacity);
        everWoken = Arrays.copyOf(everWoken, capacity);
    }

    /** Returns a system's due times, which are made when it first meets the population. */
    DueTimes<T> meet(PopulationUser system) {
        DueTimes<T> times = users.dueTimesOf(system);
        if (times == null) {
            times = new DueTimes<>(this, system);
            users.add(system, times);
        }
        return times;
    }
}
