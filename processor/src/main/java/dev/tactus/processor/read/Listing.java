package dev.tactus.processor.read;

import dev.tactus.States;
import dev.tactus.SystemBundle;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Expands a schedule's list and packages into phases, state machines and classes, in insertion order. */
final class Listing {
    /** A type that the schedule has, the annotation that brought it in, and its systems if it may have any. */
    record Item(
            TypeElement type,
            Mirror from,
            boolean named,
            @Nullable SystemClass systems) {}

    private final Symbols symbols;
    private final SystemFinder finder;
    private final Resources resources;
    private final Consumer<Problem> problems;
    private final Map<TypeElement, Item> items = new LinkedHashMap<>();

    private Listing(Symbols symbols, SystemFinder finder, Resources resources, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.finder = finder;
        this.resources = resources;
        this.problems = problems;
    }

    static List<Item> of(
            Mirror schedule, Symbols symbols, SystemFinder finder, Resources resources, Consumer<Problem> problems) {
        Listing listing = new Listing(symbols, finder, resources, problems);
        TypeElement root = (TypeElement) schedule.element();
        expand(schedule, "value", problems).forEach(listing::addNamed);
        List<String> packages = schedule.strings("packages");
        if (!schedule.has("value") && !schedule.has("packages")) {
            listing.addFound(listing.annotatedIn(symbols.elements.getPackageOf(root)), schedule);
        }
        packages.forEach(name -> listing.addPackage(name, schedule));
        listing.items.computeIfAbsent(root, type -> new Item(root, schedule, false, finder.find(root, false)));
        return listing.withStaticsOnce();
    }

    /** The types of a list with its bundles spliced in, each with the annotation that names it. A bundle follows its list. */
    static Map<TypeElement, Mirror> expand(Mirror list, String attribute, Consumer<Problem> problems) {
        Map<TypeElement, Mirror> types = new LinkedHashMap<>();
        expand(list, attribute, new HashSet<>(), types, problems);
        return types;
    }

    private static void expand(
            Mirror list,
            String attribute,
            Set<TypeElement> seen,
            Map<TypeElement, Mirror> types,
            Consumer<Problem> problems) {
        for (TypeElement type : list.types(attribute, problems)) {
            if (seen.add(type)) {
                Mirror.find(type, SystemBundle.class)
                        .ifPresent(bundle -> expand(bundle, "value", seen, types, problems));
            }
            types.putIfAbsent(type, list);
        }
    }

    private void addNamed(TypeElement type, Mirror from) {
        boolean holdsOthers = Mirror.isOn(type, SystemBundle.class) || Mirror.isOn(type, States.class);
        items.put(
                type,
                new Item(type, from, !holdsOthers, symbols.isPhase(type) ? null : finder.find(type, !holdsOthers)));
    }

    private void addPackage(String name, Mirror schedule) {
        List<TypeElement> found = symbols.elements.getAllPackageElements(name).stream()
                .flatMap(each -> annotatedIn(each).stream())
                .toList();
        if (found.isEmpty()) {
            problems.accept(schedule.problem(
                    Tag.UNKNOWN_TARGET,
                    "names the package \"" + name + "\", which has no annotated system.",
                    "Check its spelling, and list each sub-package by itself."));
        }
        addFound(found, schedule);
    }

    private List<TypeElement> annotatedIn(Element container) {
        return nested(container)
                .filter(type -> !Vocabulary.isRoot(type) && finder.isAnnotated(type))
                .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
                .toList();
    }

    static Stream<TypeElement> nested(Element container) {
        return ElementFilter.typesIn(container.getEnclosedElements()).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), nested(type)));
    }

    /** An abstract class runs by itself only on an instance from the root, and if no subclass runs its systems. */
    private void addFound(List<TypeElement> found, Mirror schedule) {
        Set<TypeElement> extended = Stream.concat(items.keySet().stream(), found.stream())
                .flatMap(type -> symbols.lineage(type).stream().filter(parent -> !parent.equals(type)))
                .collect(Collectors.toSet());
        for (TypeElement type : found) {
            if (!items.containsKey(type)) {
                boolean whole = !Symbols.isAbstract(type)
                        || (!extended.contains(type)
                                && !resources.instancesOf(type).isEmpty());
                SystemClass systems = finder.find(type, true)
                        .keep(entry -> whole || entry.method().isStatic());
                items.put(
                        type,
                        new Item(type, schedule, !Symbols.isAbstract(type) && Vocabulary.hasTraits(type), systems));
            }
        }
    }

    /** A static method is one system however many classes inherit it: its own class's, or else the first one's. */
    private List<Item> withStaticsOnce() {
        Set<ExecutableElement> taken = new HashSet<>();
        List<Item> result = new ArrayList<>();
        for (Item item : items.values()) {
            SystemClass systems = item.systems();
            if (systems == null) {
                result.add(item);
                continue;
            }
            SystemClass kept = systems.keep(entry -> {
                TypeElement declaring = Symbols.owner(entry.method().element());
                return !entry.method().isStatic()
                        || declaring.equals(item.type())
                        || !SystemFinder.isMarked(entry.annotated())
                        || (!items.containsKey(declaring)
                                && taken.add(entry.method().element()));
            });
            result.add(new Item(item.type(), item.from(), item.named() && systems.isEmpty() == kept.isEmpty(), kept));
        }
        return result;
    }
}
