package dev.tactus.runtime;

import dev.tactus.ForEach;
import dev.tactus.runtime.internal.levels.Attachments;
import dev.tactus.runtime.internal.levels.MemberTable;
import dev.tactus.runtime.internal.time.Ticks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jetbrains.annotations.Nullable;

/**
 * Things that are processed less often when they matter less. A {@link ForEach} system sees the members that are due,
 * in the order that they were added, and pays nothing for the rest. Its {@code dt} is the time since it last saw that
 * member, less any time spent {@link ProcessingLevel#OFF}. An overdue member runs once, and the remainder of its
 * interval carries over, so members that were spread stay spread.
 *
 * <p>Members are told apart by identity, and boxed numbers by value. Adding one twice, or naming one that is absent, is
 * an {@link IllegalArgumentException} that changes nothing.
 *
 * <p>Each system keeps its own due times and wakes, on a clock that is the sum of its passes. In a fixed step or a
 * handler, each step or event is a pass. If a system first meets the population after members were added, their timers
 * start then, and it sees once each member that has ever been woken. The population keeps a dispatcher's due times
 * until that dispatcher is closed, so one that is swapped out of the root's field and back goes on where it stopped.
 *
 * <p>A pass that has begun skips a member that is removed. Any other change holds from the next pass, although
 * questions such as {@link #levelOf} show it at once. A change from inside a parallel section is an
 * {@link IllegalStateException}: use {@link Deferred}.
 *
 * <p>If a serial system throws, that member's turn is spent. If the exception ends the pass, the members that it had
 * yet to reach are due in the next, with their time. Those attached to an owner that did run wait for its next turn.
 *
 * @param <T> the type of the members
 */
public final class Population<T> {
    static {
        MemberTable.findWith(population -> population.table);
    }

    private final MemberTable<T> table = new MemberTable<>(0);

    /** Makes an empty population. */
    public Population() {}

    /** Adds a member, which is first due after one interval. */
    public void add(T member, ProcessingLevel level) {
        insert(member, ticks(level), ticks(level));
    }

    /**
     * Adds a member that is first due after a delay, and at its interval from then on. At {@link ProcessingLevel#OFF}
     * it is still never due.
     *
     * @throws IllegalArgumentException if the delay is negative or not finite
     */
    public void add(T member, ProcessingLevel level, double firstDelaySeconds) {
        insert(member, ticks(level), Ticks.of(firstDelaySeconds, "The first delay"));
    }

    /**
     * Adds members whose turns are spread evenly over the interval, so that they do not all land on one frame. Of n
     * members, the i-th is first due after i/n of it.
     */
    public void addSpread(Collection<? extends T> members, ProcessingLevel level) {
        long interval = ticks(level);
        List<T> all = new ArrayList<>(members);
        int added = 0;
        try {
            for (; added < all.size(); added++) {
                insert(all.get(added), interval, Math.round((double) interval * (added + 1) / all.size()));
            }
        } catch (RuntimeException e) {
            for (int i = 0; i < added; i++) {
                remove(all.get(i));
            }
            throw e;
        }
    }

    private void insert(T member, long interval, long firstDelay) {
        table.prepareChange();
        if (contains(Objects.requireNonNull(member, "The member is null."))) {
            throw new IllegalArgumentException(
                    member + " is in this population already. To change its level, call setLevel.");
        }
        table.add(member, interval, firstDelay);
    }

    /** Removes a member, and keeps no reference to it. Those attached to it are detached, and stay. */
    public void remove(T member) {
        table.remove(slotToChange(member));
    }

    /**
     * Makes a member next due one new interval after it was last seen, so that changing back and forth never starves
     * it. This ends a first delay. Setting the level that it has does nothing. An attached member keeps the level for
     * when it is detached.
     */
    public void setLevel(T member, ProcessingLevel level) {
        int slot = slotToChange(member);
        table.change(slot, ticks(level), table.owners().ownerOf(slot));
    }

    /**
     * Makes a member due once, in each system's next pass, at any level. Its regular turns stay where they were, and
     * two wakes before one pass count as one. Since an attached member runs just when its owner does, waking it brings
     * the owner along.
     */
    public void wake(T member) {
        table.wake(slotToChange(member));
    }

    /**
     * Makes a member run just when another does, right after it and those attached to it earlier. It leaves any former
     * owner, takes what is attached to itself along, and loses none of its time.
     *
     * @throws IllegalArgumentException if the member would come to own itself
     */
    public void attach(T member, T owner) {
        int slot = slotToChange(member);
        int ownerSlot = slotOf(owner);
        if (table.owners().holds(slot, ownerSlot)) {
            throw new IllegalArgumentException("Cannot attach " + member + " to " + owner
                    + ", since it would then own itself. Choose another owner, or detach that one first.");
        }
        table.change(slot, table.interval(slot), ownerSlot);
    }

    /** Returns a member to its own level and place. It does nothing to one that has no owner. */
    public void detach(T member) {
        int slot = slotToChange(member);
        table.change(slot, table.interval(slot), MemberTable.NONE);
    }

    /** Whether this very object, or a boxed number of its value, is a member. */
    public boolean contains(T member) {
        return table.slotOf(Objects.requireNonNull(member, "The member is null.")) != MemberTable.NONE;
    }

    /** How many members there are. */
    public int size() {
        return table.size();
    }

    /** A member's own level, which has no effect while it is attached. */
    public ProcessingLevel levelOf(T member) {
        return ProcessingLevel.ofTicks(table.interval(slotOf(member)));
    }

    /** What a member is attached to, if anything. */
    public @Nullable T ownerOf(T member) {
        return table.member(table.owners().ownerOf(slotOf(member)));
    }

    /** Returns a copy of the members, in the order that they were added. */
    public List<T> members() {
        return withStreak(0);
    }

    /** Counts the members at each level in use, attached ones at their owner's. This looks at every member. */
    public SortedMap<ProcessingLevel, Integer> countsByLevel() {
        SortedMap<ProcessingLevel, Integer> counts = new TreeMap<>();
        Attachments owners = table.owners();
        for (int root = table.next(MemberTable.NONE); root != MemberTable.NONE; root = table.next(root)) {
            if (owners.ownerOf(root) == MemberTable.NONE) {
                ProcessingLevel level = ProcessingLevel.ofTicks(table.interval(root));
                Integer before = counts.get(level);
                int count = before == null ? 0 : before;
                for (int slot = root; slot != MemberTable.NONE; slot = owners.after(slot, root)) {
                    count++;
                }
                counts.put(level, count);
            }
        }
        return counts;
    }

    /**
     * Returns the members that were woken for each of some system's latest passes: those that keep themselves awake,
     * perhaps by accident. This looks at every member.
     *
     * @param passes how many passes in a row, at least 1
     */
    public List<T> keptAwake(int passes) {
        if (passes < 1) {
            throw new IllegalArgumentException("The number of passes is " + passes + ". Give 1 or more.");
        }
        return withStreak(passes);
    }

    private List<T> withStreak(int passes) {
        List<T> found = new ArrayList<>();
        for (int slot = table.next(MemberTable.NONE); slot != MemberTable.NONE; slot = table.next(slot)) {
            T member = table.member(slot);
            if (member != null && table.wakeStreak(slot) >= passes) {
                found.add(member);
            }
        }
        return found;
    }

    private int slotToChange(T member) {
        table.prepareChange();
        return slotOf(member);
    }

    private int slotOf(T member) {
        int slot = table.slotOf(Objects.requireNonNull(member, "The member is null."));
        if (slot == MemberTable.NONE) {
            throw new IllegalArgumentException(
                    member + " is not in this population. Add that very object first, or ask contains.");
        }
        return slot;
    }

    private static long ticks(ProcessingLevel level) {
        return Objects.requireNonNull(level, "The level is null.").ticks;
    }
}
