package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.Roster.NEVER;
import static dev.tactus.runtime.internal.levels.Roster.NONE;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A population in a save: its members in order, who holds whom, and each system's agenda. Members are numbered from 1
 * with no holes, and a span that never ends is -1.
 */
final class SavedRoster {
    private SavedRoster() {}

    static void write(Roster<?> roster, StateWriter out, List<PopulationLoop<?>> loops) {
        int[] numbers = new int[roster.used];
        int count = 0;
        out.writeLong(roster.size());
        for (int slot = roster.next(NONE); slot != NONE; slot = roster.next(slot)) {
            numbers[slot] = ++count;
            out.writeObject(Objects.requireNonNull(roster.members[slot]));
            out.writeLong(roster.intervals[slot] == NEVER ? -1 : roster.intervals[slot]);
            out.writeLong(roster.firstDelays[slot] == NEVER ? -1 : roster.firstDelays[slot]);
            out.writeBoolean(roster.everWoken[slot]);
        }
        Owners owners = roster.owners;
        for (int root = roster.next(NONE); root != NONE; root = roster.next(root)) {
            int first = owners.ownerOf(root) == NONE ? owners.firstOf(root) : NONE;
            for (int held = first; held != NONE; held = owners.after(held, root)) {
                out.writeLong(numbers[held]);
                out.writeLong(numbers[owners.ownerOf(held)]);
            }
        }
        out.writeLong(NONE);
        out.writeLong(loops.size());
        for (PopulationLoop<?> loop : loops) {
            Agenda<?> agenda = roster.agendaOf(loop.keeper);
            out.writeName(loop.system);
            out.writeBoolean(agenda != null);
            if (agenda != null) {
                agenda.save(out);
            }
        }
    }

    /** Each step leaves a population that works, so one that is refused does too. */
    static <T> void read(Roster<T> roster, StateReader in, List<PopulationLoop<?>> loops) {
        int count = in.readCount();
        readMembers(roster, count, in);
        for (int held = (int) in.readLong(NONE, count); held != NONE; held = (int) in.readLong(NONE, count)) {
            int owner = (int) in.readLong(1, count);
            // An owner comes before what it holds, which rules out a cycle at no cost.
            if (held == owner || roster.owners.firstOf(held) != NONE) {
                throw in.refuse("owners that are out of order");
            }
            roster.change(held, roster.intervals[held], owner);
        }
        Map<String, Keeper> unread = new HashMap<>();
        for (PopulationLoop<?> loop : loops) {
            unread.put(loop.system, loop.keeper);
        }
        for (int left = in.readCount(); left > 0; left--) {
            String system = in.readName();
            Keeper keeper = unread.remove(system);
            if (keeper == null) {
                in.noteUnmatched(system);
            }
            if (in.readBoolean()) {
                Agenda<T> agenda = new Agenda<>(roster, keeper);
                agenda.restore(in);
                roster.enlist(agenda);
            }
        }
        for (String system : unread.keySet()) {
            in.noteUnmatched(system);
        }
    }

    private static void readMembers(Roster<?> roster, int count, StateReader in) {
        roster.clear(count);
        boolean whole = false;
        try {
            for (int slot = 1; slot <= count; slot++) {
                roster.fill(slot, in.readObject(), readSpan(in), readSpan(in));
                roster.everWoken[slot] = in.readBoolean();
            }
            whole = roster.admitFilled(count);
        } finally {
            if (!whole) {
                roster.clear(0);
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
