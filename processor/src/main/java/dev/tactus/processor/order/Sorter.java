package dev.tactus.processor.order;

import dev.tactus.processor.model.PhaseNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Kahn's algorithm, slot by slot, in which a phase brings its dependents along. It orders the siblings' numbers. */
final class Sorter {
    private final Siblings siblings;
    private final int[] slots;
    private final int[] waits;
    private final TreeSet<Integer> ready;
    private final List<Integer> order = new ArrayList<>();

    private Sorter(Siblings siblings, int[] slots) {
        this.siblings = siblings;
        this.slots = slots;
        this.waits = new int[siblings.size()];
        Arrays.setAll(waits, child -> siblings.in(child).size());
        this.ready = new TreeSet<>(
                Comparator.<Integer>comparingInt(child -> slots[child]).thenComparingInt(child -> child));
    }

    /** Some order that meets every edge. It leaves out the children that are on a cycle or wait for one. */
    static List<Integer> topological(Siblings siblings) {
        return sort(siblings, new int[siblings.size()], false);
    }

    /** A shuffle does not {@code bringAlong}: no constraint says that nothing may come between the two. */
    static List<Integer> sort(Siblings siblings, int[] slots, boolean bringAlong) {
        return new Sorter(siblings, slots).sort(bringAlong);
    }

    private List<Integer> sort(boolean bringAlong) {
        IntStream.range(0, waits.length).filter(child -> waits[child] == 0).forEach(ready::add);
        Deque<Integer> atOnce = new ArrayDeque<>();
        while (!ready.isEmpty()) {
            int child = atOnce.isEmpty() ? ready.first() : atOnce.pop();
            if (ready.remove(child)) {
                take(child);
                if (bringAlong && siblings.member(child) instanceof PhaseNode) {
                    dependents(child).forEach(atOnce::push);
                }
            }
        }
        return order;
    }

    private void take(int child) {
        order.add(child);
        for (Siblings.Edge edge : siblings.out(child)) {
            if (--waits[edge.second()] == 0) {
                ready.add(edge.second());
            }
        }
    }

    /** The dependents of a phase that are in its gap, or in the one behind it if it is listed. Last first, for a stack. */
    private Stream<Integer> dependents(int child) {
        int gap = slots[child] + slots[child] % 2;
        return siblings.out(child).stream()
                .map(Siblings.Edge::second)
                .filter(dependent -> slots[dependent] == gap)
                .distinct()
                .sorted(Comparator.reverseOrder());
    }
}
