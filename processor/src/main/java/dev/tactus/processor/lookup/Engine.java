package dev.tactus.processor.lookup;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the processor knows of an engine that has an adapter. The names of classes follow {@code prefix}.
 *
 * @param host the adapter's {@code SystemHost}
 * @param base the base class of its systems
 * @param timers the base classes that keep a timer of their own
 * @param handles the types through which a system gets at the engine and its entities
 */
public record Engine(String host, String prefix, String base, Set<String> timers, Set<String> handles) {
    private static final List<Engine> ALL = List.of(
            new Engine(
                    "ScheduledEngine",
                    "com.badlogic.ashley.",
                    "core.EntitySystem",
                    Set.of("systems.IntervalSystem"),
                    Set.of("core.Engine", "core.ComponentMapper", "core.Family", "utils.ImmutableArray")),
            new Engine(
                    "ScheduledStrategy",
                    "com.artemis.",
                    "BaseSystem",
                    Set.of("systems.IntervalSystem", "systems.IntervalEntitySystem", "systems.DelayedIteratingSystem"),
                    Set.of(
                            "World",
                            "BaseComponentMapper",
                            "EntitySubscription",
                            "Aspect",
                            "Aspect.Builder",
                            "Archetype",
                            "EntityTransmuter")),
            new Engine(
                    "ScheduledWorld",
                    "com.github.quillraven.fleks.",
                    "IntervalSystem",
                    Set.of(),
                    Set.of("World", "Family", "ComponentsHolder", "ComponentType")));

    /** The engine whose systems have this base class. */
    public static Optional<Engine> withBase(SourceClass base) {
        return ALL.stream()
                .filter(engine -> base.qualifiedName().equals(engine.prefix + engine.base))
                .findFirst();
    }

    /** Whether a class is the engine's or its adapter's. */
    public boolean declares(SourceClass type) {
        return type.qualifiedName().startsWith(prefix)
                || type.qualifiedName().matches("dev\\.tactus\\.\\w+\\.ParallelIteratingSystem");
    }

    public boolean isTimer(SourceClass type) {
        return isAmong(timers, type);
    }

    public boolean isHandle(SourceType type, Symbols symbols) {
        return type.hasClass(found -> symbols.knownLineage(found).stream().anyMatch(each -> isAmong(handles, each)));
    }

    private boolean isAmong(Set<String> names, SourceClass type) {
        String name = type.qualifiedName();
        return name.startsWith(prefix) && names.contains(name.substring(prefix.length()));
    }
}
