package dev.tactus.processor.declare;

import dev.tactus.SystemBundle;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What each {@code @SystemBundle} holds. A bundle holds the bundles that it extends, ahead of its own list. */
public final class Bundles {
    private final Symbols symbols;
    private final Problems problems;
    private final Map<SourceClass, Set<SourceClass>> members = new HashMap<>();

    public Bundles(Symbols symbols, Problems problems) {
        this.symbols = symbols;
        this.problems = problems;
    }

    /** An empty interface that extends bundles joins them, and needs no list of its own. */
    public boolean isBundle(SourceClass type) {
        return Mirror.isOn(type, SystemBundle.class)
                || (type.isInterface()
                        && type.functions().isEmpty()
                        && !symbols.isPhase(type)
                        && Mirror.inherited(type, SystemBundle.class, symbols).isPresent());
    }

    /** The types of a list with its bundles spliced in, each with the annotation that names it. A bundle follows its list. */
    public Map<SourceClass, Mirror> expand(Mirror list, String attribute) {
        Map<SourceClass, Mirror> types = new LinkedHashMap<>();
        Set<SourceClass> seen = new HashSet<>();
        list.types(attribute, problems).forEach(type -> add(type, list, seen, types));
        return types;
    }

    /** The classes, phases and bundles in a bundle, at any depth, and none for any other type. */
    public Set<SourceClass> members(SourceClass bundle) {
        return members.computeIfAbsent(bundle, unused -> {
            Map<SourceClass, Mirror> types = new LinkedHashMap<>();
            Mirror.inherited(bundle, SystemBundle.class, symbols)
                    .ifPresent(list -> add(bundle, list, new HashSet<>(), types));
            types.remove(bundle);
            return types.keySet();
        });
    }

    /** What a bundle holds directly: the bundles that it extends, and then its own list. */
    public List<SourceClass> entries(SourceClass bundle) {
        List<SourceClass> entries = new ArrayList<>(symbols.lineage(bundle));
        entries.removeIf(parent -> !Mirror.isOn(parent, SystemBundle.class) || parent.equals(bundle));
        Mirror.find(bundle, SystemBundle.class).ifPresent(own -> entries.addAll(own.types("value", problems)));
        return entries;
    }

    private void add(SourceClass type, Mirror from, Set<SourceClass> seen, Map<SourceClass, Mirror> types) {
        if (seen.add(type) && isBundle(type)) {
            Optional<Mirror> list = Mirror.find(type, SystemBundle.class);
            for (SourceClass parent : symbols.lineage(type)) {
                if (Mirror.isOn(parent, SystemBundle.class) && !parent.equals(type)) {
                    add(parent, list.orElse(from), seen, types);
                }
            }
            list.ifPresent(own -> own.types("value", problems).forEach(member -> add(member, own, seen, types)));
        }
        types.putIfAbsent(type, from);
    }
}
