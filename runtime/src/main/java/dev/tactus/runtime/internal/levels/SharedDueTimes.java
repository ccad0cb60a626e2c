package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import dev.tactus.runtime.Population;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries the due times that other dispatchers have in a population across a restore of it. A member is still there if
 * the restored population has that object, or else one that its codec writes alike, since a game may rebuild them all.
 *
 * @param <T> the type of the members
 */
public final class SharedDueTimes<T> {
    /** Gives what a member's codec writes, or null if it cannot. */
    public interface Ids {
        @Nullable
        String of(Object member);
    }

    private final MemberTable<T> table;
    private final Ids ids;
    private final List<DueTimes<T>> systems = new ArrayList<>();
    private final List<Member> members = new ArrayList<>();

    /** Notes the due times of every system but those of these loops, before the restore changes anything. */
    public SharedDueTimes(Population<T> population, List<PopulationLoop<?>> restored, Ids ids) {
        table = MemberTable.of(population);
        this.ids = ids;
        systems.addAll(table.users.dueTimes);
        for (PopulationLoop<?> loop : restored) {
            systems.remove(table.users.dueTimesOf(loop.user));
        }
        for (DueTimes<T> times : systems) {
            times.pass.refundUnreached();
        }
        for (int slot = table.next(NONE); slot != NONE && !systems.isEmpty(); slot = table.next(slot)) {
            members.add(new Member(slot));
        }
    }

    /** Gives each of those systems its due times back, if the restore has dropped them. */
    public void putBack() {
        Map<Integer, Member> bySlot = match();
        for (int i = 0; i < systems.size(); i++) {
            DueTimes<T> before = systems.get(i);
            PopulationUser user = Objects.requireNonNull(before.user);
            if (table.users.dueTimesOf(user) == null) {
                DueTimes<T> times = table.meet(user);
                times.now = before.now;
                times.beat = before.beat;
                for (int slot = table.next(NONE); slot != NONE; slot = table.next(slot)) {
                    Member member = bySlot.get(slot);
                    times.putRow(slot, member == null ? newRow(slot) : member.rowAt(slot, i));
                }
                times.tree.rebuild(table.used);
            }
        }
    }

    private Map<Integer, Member> match() {
        Map<Integer, Member> bySlot = new HashMap<>();
        Map<String, Member> gone = new HashMap<>();
        for (Member member : members) {
            int slot = table.slotOf(member.object);
            if (slot != NONE) {
                bySlot.put(slot, member);
            } else if (member.id != null) {
                gone.put(member.id, member);
            }
        }
        for (int slot = table.next(NONE); slot != NONE && !gone.isEmpty(); slot = table.next(slot)) {
            Member rebuilt = bySlot.containsKey(slot) ? null : gone.get(ids.of(objectAt(slot)));
            if (rebuilt != null) {
                bySlot.put(slot, rebuilt);
            }
        }
        return bySlot;
    }

    private Object objectAt(int slot) {
        return Objects.requireNonNull(table.members[slot]);
    }

    /** How long a member waits for a turn of its own, or -1 if it has none. */
    private long intervalAt(int slot) {
        return table.owners.ownerOf(slot) != NONE || table.intervals[slot] == NEVER ? -1 : table.intervals[slot];
    }

    /** The row of a member that is added now. */
    private long[] newRow(int slot) {
        long[] row = new long[DueTimes.ROW];
        row[DueTimes.WAIT] = table.firstDelays[slot] == NEVER ? -1 : table.firstDelays[slot];
        row[DueTimes.SINCE_WAKE] = -1;
        return row;
    }

    /** A member as it was before the restore, with a row for each system. */
    private final class Member {
        final Object object;
        final @Nullable String id;
        final long interval;
        final long[][] rows = new long[systems.size()][DueTimes.ROW];

        Member(int slot) {
            object = objectAt(slot);
            id = ids.of(object);
            interval = intervalAt(slot);
            for (int i = 0; i < rows.length; i++) {
                systems.get(i).readRow(slot, rows[i]);
            }
        }

        /** Another level or owner counts as it does for {@code setLevel}. */
        long[] rowAt(int slot, int system) {
            if (interval != intervalAt(slot)) {
                rows[system][DueTimes.WAIT] = intervalAt(slot);
            }
            return rows[system];
        }
    }
}
