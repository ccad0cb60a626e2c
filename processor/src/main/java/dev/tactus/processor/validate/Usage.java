package dev.tactus.processor.validate;

import dev.tactus.processor.collect.Exclusions;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** What the schedules of a build have put to use, by name, since declarations do not outlive their round. */
public final class Usage {
    private final Set<String> listed = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> phases = new HashSet<>();
    private final Set<String> supplied = new HashSet<>();
    private final Set<String> rootLineages = new HashSet<>();
    private final Set<String> resources = new HashSet<>();
    private final Set<String> scheduled = new HashSet<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> hosted = new HashSet<>();
    private final List<Exclusions> exclusions = new ArrayList<>();

    public void mark(List<Listing.Item> items, Inventory inventory, Exclusions excluded, Symbols symbols) {
        exclusions.add(excluded);
        Consumer<SourceClass> use = type -> symbols.lineage(type).forEach(each -> used.add(each.qualifiedName()));
        for (Listing.Item item : items) {
            SystemClass owner = item.systems();
            if (owner == null) {
                continue;
            }
            listed.add(item.type().qualifiedName());
            owner.entries()
                    .flatMap(entry -> entry.method().declarations().stream())
                    .map(Usage::nameOf)
                    .forEach(scheduled::add);
            if (Annotations.isRoot(item.type())) {
                symbols.lineage(item.type()).forEach(each -> rootLineages.add(each.qualifiedName()));
            }
            // A search of a package also finds classes that have nothing to run.
            if (!item.hollow()) {
                use.accept(item.type());
            }
        }
        for (Inventory.PhaseEntry phase : inventory.phases()) {
            phases.add(phase.type().qualifiedName());
            use.accept(phase.type());
        }
        inventory.machines().forEach(machine -> phases.add(machine.qualifiedName()));
    }

    /** The marks on the members of this resource's class have been checked. */
    void markResource(SourceClass type) {
        resources.add(type.qualifiedName());
    }

    boolean isResource(SourceClass type) {
        return resources.contains(type.qualifiedName());
    }

    /** A root's host runs the systems of this type, listed or not. */
    public void markHosted(SourceClass base) {
        hosted.add(base.qualifiedName());
    }

    boolean isHosted(SourceClass type, Symbols symbols) {
        return symbols.lineage(type).stream().anyMatch(each -> hosted.contains(each.qualifiedName()));
    }

    public void markCalled(Method method) {
        method.declarations().forEach(each -> called.add(signatureOf(each)));
    }

    /** Systems run on an object of the user's that has this class, or any subclass. */
    public void markSupplied(SourceClass type) {
        supplied.add(type.qualifiedName());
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

    /** Whether a schedule has read it as a class of systems. */
    boolean isListed(SourceClass type) {
        return listed.contains(type.qualifiedName());
    }

    /** Whether its annotations hold for something that a schedule has. */
    boolean isUsed(SourceClass type) {
        return used.contains(type.qualifiedName());
    }

    /** Whether a schedule has this very phase or state machine. */
    boolean has(SourceClass type) {
        return phases.contains(type.qualifiedName());
    }

    boolean isSupplied(SourceClass type) {
        return supplied.contains(type.qualifiedName());
    }

    boolean isAboveRoot(SourceClass type) {
        return rootLineages.contains(type.qualifiedName());
    }

    boolean isScheduled(SourceFunction method) {
        return scheduled.contains(nameOf(method));
    }

    /** As a system, wrapper, condition or constructor. */
    boolean isCalled(SourceFunction method) {
        return called.contains(signatureOf(method));
    }

    boolean isExcluded(SourceClass type, Symbols symbols) {
        return exclusions.stream().anyMatch(excluded -> excluded.excludes(type, symbols));
    }
}
