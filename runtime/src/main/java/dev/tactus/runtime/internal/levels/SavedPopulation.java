package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A population in a save: its members in order, their owners, and each system's due times. Members are numbered from 1
 * with no holes, and a span that never ends is -1.
 */
public final class SavedPopulation {
    private SavedPopulation() {}

    /** Writes the members, and the due times of these loops, which are all that one dispatcher has over them. */
    public static void write(Population<?> population, StateWriter out, List<PopulationLoop<?>> loops) {
        MemberTable<?> table = MemberTable.of(population);
        int[] numbers = new int[table.used];
        int count = 0;
        out.writeLong(table.size());
        for (int slot = table.next(NONE); slot != NONE; slot = table.next(slot)) {
            numbers[slot] = ++count;
            out.writeObject(Objects.requireNonNull(table.members[slot]));
            out.writeLong(table.intervals[slot] == NEVER ? -1 : table.intervals[slot]);
            out.writeLong(table.firstDelays[slot] == NEVER ? -1 : table.firstDelays[slot]);
            out.writeBoolean(table.everWoken[slot]);
        }
        Attachments owners = table.owners;
        for (int root = table.next(NONE); root != NONE; root = table.next(root)) {
            int first = owners.ownerOf(root) == NONE ? owners.firstOf(root) : NONE;
            for (int held = first; held != NONE; held = owners.after(held, root)) {
                out.writeLong(numbers[held]);
                out.writeLong(numbers[owners.ownerOf(held)]);
            }
        }
        out.writeLong(NONE);
        out.writeLong(loops.size());
        for (PopulationLoop<?> loop : loops) {
            DueTimes<?> due = table.users.dueTimesOf(loop.user);
            out.writeName(loop.system());
            out.writeBoolean(due != null);
            if (due != null) {
                due.save(out);
            }
        }
    }

    /**
     * Replaces every member. A loop that the save lacks, and any other dispatcher, meets the population anew. Each step
     * leaves a population that works, so a save that is refused does too.
     */
    public static void read(Population<?> population, StateReader in, List<PopulationLoop<?>> loops) {
        read(MemberTable.of(population), in, loops);
    }

    private static <T> void read(MemberTable<T> table, StateReader in, List<PopulationLoop<?>> loops) {
        int count = in.readCount();
        readMembers(table, count, in);
        for (int held = (int) in.readLong(NONE, count); held != NONE; held = (int) in.readLong(NONE, count)) {
            int owner = (int) in.readLong(1, count);
            // An owner comes before what it holds, which rules out a cycle at no cost.
            if (held == owner || table.owners.firstOf(held) != NONE) {
                throw in.refuse("owners that are out of order");
            }
            table.change(held, table.intervals[held], owner);
        }
        Map<String, PopulationUser> unread = new HashMap<>();
        for (PopulationLoop<?> loop : loops) {
            unread.put(loop.system(), loop.user);
        }
        for (int left = in.readCount(); left > 0; left--) {
            String system = in.readName();
            PopulationUser user = unread.remove(system);
            if (user == null) {
                in.noteUnmatched(system);
            }
            if (in.readBoolean()) {
                DueTimes<T> due = new DueTimes<>(table, user);
                due.restore(in);
                if (user != null) {
                    table.users.add(user, due);
                }
            }
        }
        for (String system : unread.keySet()) {
            in.noteUnmatched(system);
        }
    }

    private static void readMembers(MemberTable<?> table, int count, StateReader in) {
        table.clear(count);
        boolean whole = false;
        try {
            for (int slot = 1; slot <= count; slot++) {
                table.fill(slot, in.readObject(), readSpan(in), readSpan(in));
                table.everWoken[slot] = in.readBoolean();
            }
            whole = table.admitFilled(count);
        } finally {
            if (!whole) {
                table.clear(0);
            }
        }
        if (!whole) {
            throw in.refuse("a member twice. Its codec must read each member back as an object of its own");
        }
    }

    private static long readSpan(StateReader in) {
        long span = in.readLong(-1, NEVER);
        return span < 0 ? NEVER : span;
    }
}
