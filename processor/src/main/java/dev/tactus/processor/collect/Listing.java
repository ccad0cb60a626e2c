package dev.tactus.processor.collect;

import dev.tactus.States;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands a schedule's list and packages into phases, state machines and classes, in insertion order. */
public final class Listing {
    /**
     * A type that the schedule has, the annotation that brought it in, and its systems if it may have any.
     *
     * @param named whether it must have a system
     * @param isEmpty whether a search of its package found it, but nothing in it to run
     */
    public record Item(
            SourceClass type,
            Mirror from,
            boolean named,
            boolean isEmpty,
            @Nullable SystemClass systems) {}

    private final Readers readers;
    private final Symbols symbols;
    private final SystemFinder finder;
    private final Resources resources;
    private final Map<SourceClass, Item> items = new LinkedHashMap<>();

    private Listing(Readers readers, Resources resources) {
        this.readers = readers;
        this.symbols = readers.symbols();
        this.finder = readers.finder();
        this.resources = resources;
    }

    public static List<Item> of(Mirror schedule, Readers readers, Resources resources) {
        Listing listing = new Listing(readers, resources);
        readers.bundles().expand(schedule, "value").forEach(listing::addNamed);
        List<String> packages = schedule.strings("packages");
        if (searchesHome(schedule)) {
            listing.addFound(listing.annotatedIn(resources.home()), schedule);
        }
        packages.forEach(name -> listing.addPackage(name, schedule));
        listing.items.computeIfAbsent(resources.root(), root -> listing.root(root, schedule));
        return List.copyOf(listing.items.values());
    }

    public static boolean searchesHome(Mirror schedule) {
        return !schedule.has("value") && !schedule.has("packages");
    }

    /** The packages that a schedule searches. */
    public static List<String> packagesOf(Mirror schedule) {
        return searchesHome(schedule)
                ? List.of(schedule.element().topLevel().packageName())
                : schedule.strings("packages");
    }

    /** A root's {@code update} often calls the dispatcher, so it is a system only if the root has annotations for one. */
    private Item root(SourceClass root, Mirror schedule) {
        SystemClass marked = finder.find(root, false);
        boolean wantsOne =
                marked.systems().isEmpty() && !marked.traits().traits().all().isEmpty();
        return new Item(
                root, schedule, Annotations.hasTraits(root), false, wantsOne ? finder.find(root, true) : marked);
    }

    private void addNamed(SourceClass type, Mirror from) {
        boolean holdsOthers = readers.bundles().isBundle(type) || Mirror.isOn(type, States.class);
        boolean named = type.equals(resources.root()) ? Annotations.hasTraits(type) : !holdsOthers;
        items.put(
                type,
                new Item(type, from, named, false, symbols.isPhase(type) ? null : finder.find(type, !holdsOthers)));
    }

    private void addPackage(String name, Mirror schedule) {
        List<SourceClass> found = annotatedIn(name);
        if (found.isEmpty()) {
            readers.problems()
                    .accept(schedule.problem(Tag.UNKNOWN_TARGET)
                            .cause("names the package \"" + name + "\", which has no annotated system.")
                            .fix("Check its spelling, and list each sub-package by itself."));
        }
        addFound(found, schedule);
    }

    private List<SourceClass> annotatedIn(String packageName) {
        return Annotations.handWritten(symbols.compilation.classesIn(packageName))
                .filter(type -> !Annotations.isRoot(type) && finder.isAnnotated(type))
                .sorted(Comparator.comparing(SourceClass::qualifiedName))
                .toList();
    }

    /** An abstract class runs by itself only on an instance from the root, and if no subclass runs its systems. */
    private void addFound(List<SourceClass> found, Mirror schedule) {
        Set<SourceClass> extended = Stream.concat(items.keySet().stream(), found.stream())
                .flatMap(type -> symbols.lineage(type).stream().filter(parent -> !parent.equals(type)))
                .collect(Collectors.toSet());
        for (SourceClass type : found) {
            if (!items.containsKey(type)) {
                boolean whole = !type.isAbstract()
                        || (!extended.contains(type)
                                && !resources.instancesOf(type).isEmpty());
                SystemClass systems = finder.find(type, true)
                        .keep(entry -> whole || entry.method().isStatic());
                boolean named = !type.isAbstract() && Annotations.hasTraits(type);
                items.put(type, new Item(type, schedule, named, !named && systems.isEmpty(), systems));
            }
        }
    }
}
