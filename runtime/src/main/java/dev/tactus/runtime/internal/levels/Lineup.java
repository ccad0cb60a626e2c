package dev.tactus.runtime.internal.levels;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order that they run. A root is listed by its slot, and the rest of its family follow it, each by the
 * complement of its own. They are negative, so a search for a root passes over them.
 */
final class Lineup {
    int[] slots = {};

    @Nullable
    Object[] members = {};

    /** The seconds that each is owed. Empty in a lineup whose members are all owed the same. */
    double[] seconds = {};

    int size;
    private final boolean timed;

    /** How much was in use when it was last emptied, and so may still hold members that have been removed. */
    private int stale;

    Lineup(boolean timed) {
        this.timed = timed;
    }

    static int slot(int entry) {
        return entry < 0 ? ~entry : entry;
    }

    /** Empties it. What it held can be read until it is overwritten, or until {@link #trim}. */
    void restart() {
        stale = size;
        size = 0;
    }

    void trim() {
        for (int i = size; i < stale; i++) {
            members[i] = null;
        }
    }

    /** Takes back this many of the places that it had before {@link #restart}. */
    void keep(int count, double owed) {
        Arrays.fill(seconds, 0, count, owed);
        size = count;
    }

    void add(int entry, @Nullable Object member) {
        reserve(1);
        slots[size] = entry;
        members[size++] = member;
    }

    void addAll(Lineup source, int from, int to, double owed) {
        reserve(to - from);
        System.arraycopy(source.slots, from, slots, size, to - from);
        System.arraycopy(source.members, from, members, size, to - from);
        Arrays.fill(seconds, size, size + to - from, owed);
        size += to - from;
    }

    private void reserve(int more) {
        if (size + more > slots.length) {
            int capacity = size + more + (size + more) / 4 + 8;
            slots = Arrays.copyOf(slots, capacity);
            members = Arrays.copyOf(members, capacity);
            if (timed) {
                seconds = Arrays.copyOf(seconds, capacity);
            }
        }
    }

    void renumber(int[] moves) {
        for (int i = 0; i < size; i++) {
            int moved = members[i] == null ? Roster.NONE : moves[slot(slots[i])];
            if (moved == Roster.NONE) {
                members[i] = null;
            } else {
                slots[i] = slots[i] < 0 ? ~moved : moved;
            }
        }
    }
}
