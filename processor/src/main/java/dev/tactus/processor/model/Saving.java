package dev.tactus.processor.model;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.problem.Problem;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a saveable schedule saves.
 *
 * @param candidates what it saves if every system runs
 * @param codecs the most specific first
 * @param events the types of event that it saves, the most specific first
 * @param unsaved the classes of the waiting events and hosted systems that a restore leaves alone
 */
public record Saving(List<Item> candidates, List<Codec> codecs, List<TypeName> events, List<TypeName> unsaved) {
    /**
     * Something with state, under its name in a save.
     *
     * @param users the values and calls of which a plan must use one for this to count; none if it always does
     */
    public record Item(String name, Value value, boolean isPopulation, List<Problem.Part> users) {
        private boolean counts(Set<Problem.Part> used) {
            return users.isEmpty() || !Collections.disjoint(used, users);
        }
    }

    /** A resource that writes events or members of a type, whose erasure this has. */
    public record Codec(TypeName type, Value value) {}

    /** The items that count in a plan. An instance that is built only to be saved brings along what it takes. */
    public List<Item> items(Plan plan) {
        Set<Problem.Part> used = new HashSet<>();
        Reach.of(plan.calls()).values().forEach(used::add);
        plan.calls().forEach(call -> used.add(call.linkage()));
        for (Item item : candidates) {
            if (item.counts(used) && !used.contains(item.value())) {
                Reach.from(List.of(item.value())).values().forEach(used::add);
            }
        }
        return candidates.stream().filter(item -> item.counts(used)).toList();
    }
}
