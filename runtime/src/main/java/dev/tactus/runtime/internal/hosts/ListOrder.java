package dev.tactus.runtime.internal.hosts;

import java.util.ArrayList;
import java.util.List;

/** Says once that the schedule's list runs hosted systems in another order than the engine would. */
final class ListOrder {
    /** Each holds classes that nothing but the list orders, in that order. */
    final List<List<EngineSystems.Listed>> runs = new ArrayList<>();

    void compareWithEngine() {
        StringBuilder reversed = new StringBuilder();
        for (List<EngineSystems.Listed> run : runs) {
            EngineSystems.Listed earlier = null;
            for (EngineSystems.Listed later : run) {
                if (later.index != EngineSystems.ABSENT) {
                    if (earlier != null && earlier.index > later.index) {
                        reversed.append(reversed.length() == 0 ? "" : ", and ")
                                .append(EngineSystems.nameOf(earlier.type))
                                .append(" before ")
                                .append(EngineSystems.nameOf(later.type));
                    }
                    earlier = later;
                }
            }
        }
        if (reversed.length() > 0) {
            runs.clear();
            System.err.println("Tactus: the schedule's list runs " + reversed + ", but the engine has them the other"
                    + " way round. List them in the engine's order, or add @After if you mean it.");
        }
    }
}
