package dev.tactus.processor.collect;

import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Engine;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that one schedule has, before any call has its values: what it lists, and what that mentions in turn.
 *
 * @param schedule the root's annotation
 * @param readers for what later stages ask of a single declaration
 * @param items the listed and found types, in insertion order
 * @param systems what the annotations of each system say, with those of its class and bundles
 * @param withSystems the classes that have a system
 * @param events those that annotations name; a parameter that sends one adds it to the {@code Bindings}
 * @param namedBundles the bundles that constraints name
 */
public record Inventory(
        Mirror schedule,
        RootType root,
        Resources resources,
        Readers readers,
        Exclusions exclusions,
        List<Listing.Item> items,
        SourceClass frame,
        List<SourceClass> open,
        Map<SourceClass, PhaseEntry> phases,
        Map<SystemClass.Entry, Declared> systems,
        Set<SourceClass> withSystems,
        Set<SourceClass> events,
        Set<SourceClass> machines,
        Set<SourceClass> namedBundles) {
    /** A phase, with the children that it lists. */
    public record PhaseEntry(SourceClass type, List<SourceClass> pipeline, Site pipelineSite, Declared declared) {}

    public Symbols symbols() {
        return readers.symbols();
    }

    public Optional<HostType> host() {
        return readers.host();
    }

    /** Whether the root's host owns the instance of a class. */
    public boolean isHosted(SourceClass type) {
        return host().isPresent() && host().get().hosts(type);
    }

    /** The host's engine, if it is one that has an adapter. */
    public Optional<Engine> engine() {
        return host().map(HostType::base).flatMap(Engine::withBase);
    }

    /** Whether a type is a mapper, a family or the like, or the engine itself. */
    public boolean isEngineHandle(SourceType type) {
        return engine().filter(engine -> engine.isHandle(type, symbols())).isPresent();
    }

    public boolean excludes(SourceClass type) {
        return exclusions.excludes(type, symbols());
    }

    /** The items that are no phases. */
    public List<SourceClass> classes() {
        return items.stream()
                .filter(item -> item.systems() != null)
                .map(Listing.Item::type)
                .toList();
    }
}
