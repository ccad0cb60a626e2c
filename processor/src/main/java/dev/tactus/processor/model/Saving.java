package dev.tactus.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a saveable schedule saves.
 *
 * @param always the root and its resources, which count whether or not a call takes them
 * @param ifTaken the instances, static fields and services, which count only if one does
 * @param codecs the most specific first
 * @param unsaved the classes whose waiting events a restore leaves alone
 */
public record Saving(List<Item> always, List<Item> ifTaken, List<Codec> codecs, List<TypeName> unsaved) {
    /** Something with state, under its name in a save. */
    public record Item(String name, Value value, boolean isPopulation) {}

    /** A resource that writes events or members of a type, whose erasure this has. */
    public record Codec(TypeName type, Value value) {}

    /** The items that count in a plan. */
    public List<Item> items(Plan plan) {
        Set<Value> taken = Reach.of(plan.calls()).values().collect(Collectors.toSet());
        return Stream.concat(always.stream(), ifTaken.stream().filter(item -> taken.contains(item.value())))
                .toList();
    }
}
