package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.ArrayList;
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
     * Replaces every member, and returns whether each had a codec. Those that had none are left out, and if that is all
     * of them, nothing changes. A loop that the save lacks meets the population anew. Each step leaves a population
     * that works, so a save that is refused does too.
     */
    public static boolean read(Population<?> population, StateReader in, List<PopulationLoop<?>> loops) {
        return read(MemberTable.of(population), in, loops);
    }

    private static <T> boolean read(MemberTable<T> live, StateReader in, List<PopulationLoop<?>> loops) {
        int count = in.readCount();
        MemberTable<T> table = new MemberTable<>(count);
        List<Object> standIns = readMembers(table, count, in);
        if (count > 0 && standIns.size() == count) {
            in.skipRest();
            return false;
        }
        live.takeMembers(table);
        try {
            readOwners(live, count, in);
            readDueTimes(live, in, loops);
        } finally {
            for (Object standIn : standIns) {
                live.remove(live.slotOf(standIn));
            }
        }
        return standIns.isEmpty();
    }

    private static void readOwners(MemberTable<?> table, int count, StateReader in) {
        for (int held = (int) in.readLong(NONE, count); held != NONE; held = (int) in.readLong(NONE, count)) {
            int owner = (int) in.readLong(1, count);
            // An owner comes before what it holds, which rules out a cycle at no cost.
            if (held == owner || table.owners.firstOf(held) != NONE) {
                throw in.refuse("owners that are out of order");
            }
            table.change(held, table.intervals[held], owner);
        }
    }

    private static <T> void readDueTimes(MemberTable<T> table, StateReader in, List<PopulationLoop<?>> loops) {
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

    /** Returns the objects that stand in for the members whose codec is gone. */
    private static List<Object> readMembers(MemberTable<?> table, int count, StateReader in) {
        List<Object> standIns = new ArrayList<>();
        for (int slot = 1; slot <= count; slot++) {
            Object member = in.readObject();
            if (member == null) {
                member = new Object();
                standIns.add(member);
            }
            table.fill(slot, member, readSpan(in), readSpan(in));
            table.everWoken[slot] = in.readBoolean();
        }
        if (!table.admitFilled(count)) {
            throw in.refuse("a member twice. Its codec must read each member back as an object of its own");
        }
        return standIns;
    }

    private static long readSpan(StateReader in) {
        long span = in.readLong(-1, NEVER);
        return span < 0 ? NEVER : span;
    }
}
