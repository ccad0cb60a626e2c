package dev.tactus.processor.order;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the shortest cycle of each strongly connected component: each set of siblings that all wait for one another. */
final class Cycles {
    private static final int NONE = -1;

    private Cycles() {}

    /** In each cycle, every edge's {@code first} is the next edge's {@code second}: it reads "runs after, runs after". */
    static List<List<Siblings.Edge>> find(Siblings siblings) {
        int[] components = components(siblings);
        Map<Integer, List<Siblings.Edge>> shortest = new LinkedHashMap<>();
        for (int start = 0; start < siblings.size(); start++) {
            if (!precedesALaterOne(siblings, components, start)) {
                continue;
            }
            List<Siblings.Edge> best = shortest.get(components[start]);
            List<Siblings.Edge> cycle =
                    cycleFrom(siblings, components, start, best == null ? Integer.MAX_VALUE : best.size() - 1);
            if (!cycle.isEmpty()) {
                shortest.put(components[start], cycle);
            }
        }
        return List.copyOf(shortest.values());
    }

    /** Only such a child can be the earliest of a cycle, which spares a long ring a search from each of its children. */
    private static boolean precedesALaterOne(Siblings siblings, int[] components, int child) {
        return siblings.out(child).stream()
                .anyMatch(edge -> edge.second() > child && components[edge.second()] == components[child]);
    }

    /** Breadth first, through later siblings only: a cycle with an earlier one was found from that one. */
    private static List<Siblings.Edge> cycleFrom(Siblings siblings, int[] components, int start, int longest) {
        Map<Integer, Siblings.Edge> reachedBy = new HashMap<>();
        List<Integer> level = List.of(start);
        for (int length = 1; length <= longest && !level.isEmpty(); length++) {
            List<Integer> next = new ArrayList<>();
            for (int child : level) {
                for (Siblings.Edge edge : siblings.in(child)) {
                    if (edge.first() == start) {
                        List<Siblings.Edge> cycle = new ArrayList<>();
                        for (Siblings.Edge back = edge; back != null; back = reachedBy.get(back.second())) {
                            cycle.add(back);
                        }
                        Collections.reverse(cycle);
                        return cycle;
                    }
                    if (edge.first() > start
                            && components[edge.first()] == components[start]
                            && reachedBy.putIfAbsent(edge.first(), edge) == null) {
                        next.add(edge.first());
                    }
                }
            }
            level = next;
        }
        return List.of();
    }

    /** Kosaraju's algorithm, without recursion, since a chain may be thousands long. */
    private static int[] components(Siblings siblings) {
        int[] components = new int[siblings.size()];
        Arrays.fill(components, NONE);
        for (int leader : lastFinishedFirst(siblings)) {
            Deque<Integer> next = new ArrayDeque<>(List.of(leader));
            while (!next.isEmpty()) {
                int child = next.pop();
                if (components[child] == NONE) {
                    components[child] = leader;
                    siblings.in(child).forEach(edge -> next.push(edge.first()));
                }
            }
        }
        return components;
    }

    private static Deque<Integer> lastFinishedFirst(Siblings siblings) {
        Deque<Integer> finished = new ArrayDeque<>();
        Deque<Integer> path = new ArrayDeque<>();
        int[] followed = new int[siblings.size()];
        BitSet seen = new BitSet();
        for (int start = 0; start < siblings.size(); start = seen.nextClearBit(start)) {
            seen.set(start);
            path.push(start);
            while (!path.isEmpty()) {
                int child = path.element();
                if (followed[child] == siblings.out(child).size()) {
                    finished.push(path.pop());
                    continue;
                }
                int next = siblings.out(child).get(followed[child]++).second();
                if (!seen.get(next)) {
                    seen.set(next);
                    path.push(next);
                }
            }
        }
        return finished;
    }
}
