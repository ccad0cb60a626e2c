package dev.tactus.processor.collect;

import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps a method from running twice because two classes of a schedule both have it. */
final class InheritedSystems {
    /** One method of one object of the user's. */
    private record Run(Value receiver, Method method) {}

    private final Symbols symbols;
    private final Optional<HostType> host;
    private final Resources resources;
    private final Exclusions exclusions;
    private final Set<SourceClass> listed;
    private final Set<SourceFunction> statics = new HashSet<>();
    private final Map<Run, SourceClass> runners = new HashMap<>();

    private InheritedSystems(List<Listing.Item> items, Readers readers, Resources resources, Exclusions exclusions) {
        this.symbols = readers.symbols();
        this.host = readers.host();
        this.resources = resources;
        this.exclusions = exclusions;
        this.listed = items.stream().map(Listing.Item::type).collect(Collectors.toSet());
    }

    static List<Listing.Item> once(
            List<Listing.Item> items, Readers readers, Resources resources, Exclusions exclusions) {
        InheritedSystems inherited = new InheritedSystems(items, readers, resources, exclusions);
        items.forEach(inherited::claim);
        return items.stream().map(inherited::trim).toList();
    }

    /** A method of an object belongs to the most specific class that runs on it, or else to the first. */
    private void claim(Listing.Item item) {
        if (item.systems() != null) {
            item.systems()
                    .entries()
                    .flatMap(entry -> runOf(item.type(), entry).stream())
                    .forEach(run -> runners.merge(
                            run, item.type(), (first, next) -> isNearer(next, first, run) ? next : first));
        }
    }

    private boolean isNearer(SourceClass next, SourceClass first, Run run) {
        boolean ofRoot = run.receiver() instanceof Value.Root
                && (next.equals(resources.root()) || first.equals(resources.root()));
        return ofRoot ? next.equals(resources.root()) : symbols.isBelow(next, first);
    }

    private Optional<Run> runOf(SourceClass type, SystemClass.Entry entry) {
        if (entry.method().isStatic()
                || host.filter(engine -> engine.hosts(type)).isPresent()
                || exclusions.excludes(type, symbols)) {
            return Optional.empty();
        }
        // A subclass of the root is never built, and what it merely inherits runs on the root.
        boolean ofRoot = symbols.isBelow(type, resources.root()) && resources.isOfRoot(entry.annotated());
        if (ofRoot && resources.receiverOf(type).isEmpty()) {
            return symbols.methodOf(resources.root(), entry.annotated())
                    .map(method -> new Run(resources.rootValue(), method));
        }
        return resources
                .receiverOf(type)
                .flatMap(receiver -> receiver.type()
                        .sourceClass()
                        .flatMap(actual ->
                                symbols.methodOf(actual, entry.method().element()))
                        .map(method -> new Run(receiver.value(), method)));
    }

    private Listing.Item trim(Listing.Item item) {
        SystemClass systems = item.systems();
        if (systems == null) {
            return item;
        }
        SystemClass kept = systems.keep(entry -> entry.method().isStatic()
                ? keepsStatic(item.type(), entry)
                : runOf(item.type(), entry)
                        .map(runners::get)
                        .orElse(item.type())
                        .equals(item.type()));
        return new Listing.Item(
                item.type(), item.from(), item.named() && systems.isEmpty() == kept.isEmpty(), item.isEmpty(), kept);
    }

    /** A static method is one system however many classes inherit it: its own class's, or else the first one's. */
    private boolean keepsStatic(SourceClass type, SystemClass.Entry entry) {
        SourceFunction method = entry.method().element();
        return method.owner().equals(type)
                || !Annotations.isMarked(entry.annotated())
                || (!listed.contains(method.owner()) && statics.add(method));
    }
}
