package dev.tactus.processor.validate;

import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Exclusions;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** What one schedule puts to use. It keeps names, since declarations do not outlive their round. */
public final class Usage {
    /** The ways in which a schedule can have a class. */
    enum Kind {
        /** It is read as a class of systems. */
        LISTED,
        /** Its annotations hold for something that the schedule has. */
        USED,
        PHASE_OR_MACHINE,
        /** Systems run on an object of the user's that has this class, or any subclass. */
        SUPPLIED,
        /** It is a root, a supertype of one, or a resource's class: the marks on its members have been checked. */
        MARKS_CHECKED,
        /** The root's host runs the systems of this type, listed or not. */
        HOSTED
    }

    private final Map<Kind, Set<String>> classes = new EnumMap<>(Kind.class);
    private final Set<String> scheduled = new HashSet<>();
    private final Set<String> called = new HashSet<>();
    final Exclusions exclusions;
    final String root;
    final String home;
    final List<String> packages;
    final boolean searchesHome;

    /** Whether the schedule has no system, and no other way to run the game's code. */
    final boolean runsNothing;

    Usage(Inventory inventory, Bindings bindings) {
        Symbols symbols = inventory.symbols();
        for (Listing.Item item : inventory.items()) {
            if (item.systems() != null) {
                add(Kind.LISTED, item.type());
                item.systems()
                        .entries()
                        .forEach(entry -> entry.method().declarations().forEach(each -> scheduled.add(nameOf(each))));
                if (Annotations.isRoot(item.type())) {
                    symbols.lineage(item.type()).forEach(each -> add(Kind.MARKS_CHECKED, each));
                }
            }
            if (!item.isEmpty()) {
                symbols.lineage(item.type()).forEach(each -> add(Kind.USED, each));
            }
        }
        for (SourceClass phase : inventory.phases().keySet()) {
            add(Kind.PHASE_OR_MACHINE, phase);
            symbols.lineage(phase).forEach(each -> add(Kind.USED, each));
        }
        inventory.machines().forEach(machine -> add(Kind.PHASE_OR_MACHINE, machine));
        inventory.host().ifPresent(host -> add(Kind.HOSTED, host.base()));
        MisplacementRule.resourceClasses(inventory).forEach(type -> add(Kind.MARKS_CHECKED, type));
        bindings.supplied().forEach(type -> add(Kind.SUPPLIED, type));
        bindings.called().forEach(method -> method.declarations().forEach(each -> called.add(signatureOf(each))));
        this.home = inventory.resources().home();
        this.root = Wording.name(inventory.root().name());
        this.packages = Listing.packagesOf(inventory.schedule());
        this.searchesHome = Listing.searchesHome(inventory.schedule());
        this.exclusions = inventory.exclusions();
        this.runsNothing = scheduled.isEmpty()
                && inventory.host().isEmpty()
                && inventory.open().isEmpty();
    }

    private void add(Kind kind, SourceClass type) {
        classes.computeIfAbsent(kind, unused -> new HashSet<>()).add(type.qualifiedName());
    }

    boolean has(Kind kind, SourceClass type) {
        return classes.getOrDefault(kind, Set.of()).contains(type.qualifiedName());
    }

    boolean schedules(SourceFunction method) {
        return scheduled.contains(nameOf(method));
    }

    /** As a system, wrapper, condition or constructor. */
    boolean calls(SourceFunction method) {
        return called.contains(signatureOf(method));
    }

    private static String nameOf(SourceFunction method) {
        return method.owner().qualifiedName() + "." + method.name();
    }

    /** Classes go by their simple names, which is all that is known of a dispatcher that is yet to be written. */
    private static String signatureOf(SourceFunction method) {
        StringJoiner signature = new StringJoiner(",", nameOf(method) + "(", ")");
        for (SourceType parameter : method.signature().parameters()) {
            String name = parameter.qualifiedName().isEmpty() ? parameter.toString() : parameter.qualifiedName();
            signature.add(name.substring(name.lastIndexOf('.') + 1));
        }
        return signature.toString();
    }
}
