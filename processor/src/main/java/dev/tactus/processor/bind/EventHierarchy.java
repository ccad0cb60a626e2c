package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out how a schedule's events are related, and so the order in which one object is delivered to them. */
final class EventHierarchy {
    private final Symbols symbols;
    private final Access access;
    private final Set<SourceClass> declared;
    private final Optional<SourceClass> object;
    private final Map<SourceClass, Integer> depths = new HashMap<>();

    EventHierarchy(Set<SourceClass> declared, Access access, Symbols symbols) {
        this.symbols = symbols;
        this.access = access;
        this.declared = declared;
        this.object = declared.stream()
                .filter(event -> Symbols.is(event, Object.class))
                .findFirst();
    }

    /**
     * The classes for which {@code fire} would not compile, since they fit the overloads of two events equally well.
     * Each is a <i>joint</i>: an event with no handler of its own. They are sought only where a build from class files finds the
     * same: in the packages of the listed classes and the events, and among the subclasses that sealed events permit.
     */
    List<SourceClass> joints(List<SourceClass> listed) {
        if (declared.size() < 2 || declared.stream().noneMatch(SourceClass::isInterface)) {
            return List.of();
        }
        Set<SourceClass> candidates = new HashSet<>();
        Stream.concat(listed.stream(), declared.stream())
                .map(SourceClass::packageName)
                .distinct()
                .filter(name -> !name.startsWith("java."))
                .flatMap(name -> Annotations.handWritten(symbols.compilation.classesIn(name)))
                .forEach(candidates::add);
        Set<SourceClass> sealed = new HashSet<>();
        declared.forEach(event -> addPermitted(event, sealed));
        candidates.addAll(sealed);
        Set<SourceClass> events = new HashSet<>(declared);
        List<SourceClass> joints = new ArrayList<>();
        List<SourceClass> generalFirst = candidates.stream()
                .filter(type ->
                        !declared.contains(type) && !symbols.knownLineage(type).isEmpty() && access.allows(type))
                .sorted(Comparator.comparingInt(
                                (SourceClass type) -> symbols.lineage(type).size())
                        .thenComparing(SourceClass::qualifiedName))
                .toList();
        for (SourceClass type : generalFirst) {
            List<SourceClass> above = symbols.lineage(type).stream()
                    .filter(parent -> events.contains(parent) && !Symbols.is(parent, Object.class))
                    .toList();
            if (events.size() < Limits.EVENTS
                    && above.size() > 1
                    && !symbols.lineage(above.get(above.size() - 1)).containsAll(above)) {
                events.add(type);
                joints.add(0, type);
            }
        }
        return joints;
    }

    private static void addPermitted(SourceClass type, Set<SourceClass> found) {
        type.permitted().stream().filter(found::add).forEach(child -> addPermitted(child, found));
    }

    /**
     * The most specific first: an event is more specific the longer the chain of events above it. That depends on its
     * supertypes alone, so adding an unrelated event or a subclass never changes the order of the others. A joint is
     * no link of a chain.
     */
    Map<ClassName, EventType> read(List<SourceClass> joints) {
        List<SourceClass> events = Stream.concat(declared.stream(), joints.stream())
                .sorted(Comparator.comparingInt((SourceClass event) -> -depth(event))
                        .thenComparingInt(event -> declared.contains(event)
                                ? 0
                                : -symbols.lineage(event).size())
                        .thenComparing(SourceClass::qualifiedName))
                .toList();
        Map<ClassName, EventType> types = new LinkedHashMap<>();
        for (SourceClass event : events) {
            List<ClassName> overlaps = events.stream()
                    .filter(other -> !isA(event, other) && mayShareAnObject(event, other))
                    .map(SourceClass::className)
                    .toList();
            types.put(
                    event.className(),
                    new EventType(
                            event.className(),
                            Symbols.withWildcards(event),
                            symbols.lineageNames(event),
                            overlaps,
                            SafetyReader.of(event.type(), symbols),
                            access.allows(event)));
        }
        return Collections.unmodifiableMap(types);
    }

    private int depth(SourceClass event) {
        Integer depth = depths.get(event);
        if (depth == null) {
            depth = Stream.concat(object.stream(), symbols.lineage(event).stream())
                    .filter(other -> !other.equals(event) && declared.contains(other))
                    .mapToInt(other -> 1 + depth(other))
                    .max()
                    .orElse(0);
            depths.put(event, depth);
        }
        return depth;
    }

    private boolean isA(SourceClass type, SourceClass other) {
        return symbols.lineage(type).contains(other) || Symbols.is(other, Object.class);
    }

    /** The rule by which javac allows a cast, so that generated code holds no {@code instanceof} that it refuses. */
    private boolean mayShareAnObject(SourceClass a, SourceClass b) {
        if (isA(a, b) || isA(b, a)) {
            return true;
        }
        if ((!a.isInterface() && !b.isInterface()) || a.isFinal() || b.isFinal()) {
            return false;
        }
        SourceClass sealed = a.permitted().isEmpty() ? b : a;
        SourceClass other = a.permitted().isEmpty() ? a : b;
        return sealed.permitted().isEmpty()
                || sealed.permitted().stream()
                        .anyMatch(child -> symbols.isBelow(child, sealed) && mayShareAnObject(child, other));
    }
}
