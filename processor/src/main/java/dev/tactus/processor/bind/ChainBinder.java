package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Chain;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the links of each listed class and bundle that has a {@code @Chain}. */
record ChainBinder(Symbols symbols, Bundles bundles, Map<ClassName, List<Member>> byType) {
    static List<Chain> bind(Inventory inventory, List<Member> listed) {
        Map<ClassName, List<Member>> byType = listed.stream().collect(Collectors.groupingBy(Member::type));
        ChainBinder binder =
                new ChainBinder(inventory.symbols(), inventory.readers().bundles(), byType);
        return inventory.items().stream()
                .map(Listing.Item::type)
                .flatMap(binder::chainOf)
                .toList();
    }

    private Stream<Chain> chainOf(SourceClass type) {
        return Mirror.inherited(type, dev.tactus.Chain.class, symbols).stream()
                .filter(unused -> bundles.isBundle(type) || !symbols.isPhase(type))
                .map(mirror -> new Chain(type.className(), links(type), mirror.declaration(), mirror.site()));
    }

    private List<List<Member>> links(SourceClass type) {
        if (!bundles.isBundle(type)) {
            return membersOf(type).map(List::of).toList();
        }
        // What is reached twice keeps its first position.
        Set<SourceClass> seen = new HashSet<>(Set.of(type));
        List<List<Member>> links = new ArrayList<>();
        for (SourceClass entry : bundles.entries(type)) {
            links.add(Stream.concat(bundles.members(entry).stream(), Stream.of(entry))
                    .filter(seen::add)
                    .flatMap(this::membersOf)
                    .toList());
        }
        return links;
    }

    private Stream<Member> membersOf(SourceClass type) {
        return byType.getOrDefault(type.className(), List.of()).stream();
    }
}
