package dev.tactus.processor.order;

import dev.tactus.processor.model.PhaseNode;
import java.util.Arrays;
import java.util.List;

/**
 * Puts each child into a slot around a pipeline's phases. Listed phase {@code i} has slot {@code 2i + 1} to itself, and
 * the even slots are the gaps.
 */
final class Gaps {
    private static final int UNSET = -1;

    private Gaps() {}

    static int[] slots(Siblings siblings, List<PhaseNode> pipeline, List<Integer> topological) {
        int[] slots = new int[siblings.size()];
        if (pipeline.isEmpty()) {
            return slots;
        }
        Arrays.fill(slots, UNSET);
        for (int i = 0; i < pipeline.size(); i++) {
            slots[siblings.number(pipeline.get(i))] = 2 * i + 1;
        }
        // What must follow a listed phase takes the earliest gap that it can.
        for (int child : topological) {
            if (slots[child] == UNSET) {
                slots[child] = siblings.in(child).stream()
                        .mapToInt(edge -> slots[edge.first()])
                        .filter(slot -> slot != UNSET)
                        .map(slot -> slot + slot % 2)
                        .max()
                        .orElse(UNSET);
            }
        }
        // The rest take the latest.
        for (int i = topological.size() - 1; i >= 0; i--) {
            int child = topological.get(i);
            if (slots[child] == UNSET) {
                slots[child] = siblings.out(child).stream()
                        .mapToInt(edge -> slots[edge.second()])
                        .map(slot -> slot - slot % 2)
                        .min()
                        .orElse(2 * pipeline.size());
            }
        }
        return slots;
    }
}
