package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses to build an instance where the user plainly has the real one, so that nothing runs on a blank. */
final class DuplicateInstanceRule {
    private static final List<Class<?>> CONTAINERS =
            List.of(Iterable.class, Map.class, Optional.class, Supplier.class, AtomicReference.class);

    private final Symbols symbols;
    private final Resources resources;
    private final Holders holders;
    private @Nullable Index index;

    /** By class: the root's members that hold objects of it, and the final fields of resources that are one. */
    private record Index(Map<SourceClass, SourceMember> containers, Map<SourceClass, SourceMember> fields) {}

    DuplicateInstanceRule(Symbols symbols, Resources resources) {
        this.symbols = symbols;
        this.resources = resources;
        this.holders = new Holders(symbols, resources);
    }

    /** The mistake of building this class, if it would be one. */
    Optional<Value> asInstance(SourceClass type) {
        return hiddenInRoot(type)
                .or(() -> hasFields(type) ? elsewhere(type) : Optional.empty())
                .map(problem -> new Value.Missing("new " + type, problem));
    }

    private Optional<Problem> hiddenInRoot(SourceClass type) {
        return resources.hidden().stream()
                .filter(hidden -> hidden.type()
                        .sourceClass()
                        .filter(held -> lineage(held).contains(type))
                        .isPresent())
                .findFirst()
                .map(hidden -> new Problem(
                        Tag.INACCESSIBLE,
                        Site.of(hidden.member()),
                        "%s is the instance of %s to run on, but the dispatcher cannot read it."
                                .formatted(Symbols.name(hidden.member()), Symbols.name(type)),
                        hidden.fix()));
    }

    /** A hidden field's class may have a supertype that is not on the class path, and is then none of ours. */
    private Set<SourceClass> lineage(SourceClass type) {
        try {
            return symbols.lineage(type);
        } catch (UnresolvedType e) {
            return Set.of();
        }
    }

    private Optional<Problem> elsewhere(SourceClass type) {
        String name = Symbols.name(type);
        SourceMember container = index().containers().get(type);
        if (container != null) {
            return Optional.of(second(
                    type,
                    container,
                    "To run on each, make the method static and give it a @ForEach %s. To run on one, make that a resource."
                            .formatted(name)));
        }
        List<SourceProperty> own = type.properties().stream()
                .filter(field -> field.isStatic()
                        && field.isFinal()
                        && field.type().sourceClass().filter(type::equals).isPresent())
                .toList();
        SourceMember field = own.size() == 1 ? own.get(0) : index().fields().get(type);
        return Optional.ofNullable(field)
                .map(found -> second(
                        type,
                        found,
                        "Make the one to run on a resource. "
                                + resources.fixFor(unused -> false, name, Wording.decapitalize(type.name()))));
    }

    private Problem second(SourceClass type, SourceMember holder, String fix) {
        return new Problem(
                Tag.NO_INSTANCE,
                Site.of(type),
                "The dispatcher of %s would build a second %s, beside what %s holds."
                        .formatted(Symbols.name(resources.root()), Symbols.name(type), Symbols.name(holder)),
                fix);
    }

    /** The mistake of asking a blank element or event. Where there is an event to ask, that takes its place. */
    Optional<Value> asCondition(SourceClass type, boolean isEvent, Site site) {
        SourceMember container = index().containers().get(type);
        if (!(hasFields(type) || type.isAbstract()) || (!isEvent && container == null)) {
            return Optional.empty();
        }
        String name = Symbols.name(type);
        Problem problem = isEvent || container == null
                ? new Problem(
                        Tag.INVALID_CONDITION,
                        site,
                        "This condition is a method of the event %s, but there is no such event to ask when it is tested."
                                .formatted(name),
                        "Put it on a handler of that event that has no queue, or test the event in the system.")
                : new Problem(
                        Tag.INVALID_CONDITION,
                        site,
                        "This condition is a method of %s, an element of %s, but a condition never gates one element."
                                .formatted(name, Symbols.name(container)),
                        "Test the element in the system.");
        return Optional.of(new Value.Missing("asking " + type, problem));
    }

    /** The mistake of a handler that lies in its event's class, and expects to run on the event. */
    Optional<Value> asHandler(SourceFunction method, SourceClass event, Site site) {
        String name = Symbols.name(event);
        return !hasFields(event)
                ? Optional.empty()
                : Optional.of(new Value.Missing(
                        "handling " + method.name() + " " + event,
                        new Problem(
                                Tag.NO_INSTANCE,
                                site,
                                "%s would run on a blank %s that the dispatcher builds, and not on its event."
                                        .formatted(Symbols.name(method), name),
                                "Make it static, and take the %s as a parameter.".formatted(name))));
    }

    private boolean hasFields(SourceClass type) {
        return SafetyReader.hasFields(type.type(), symbols);
    }

    private Index index() {
        if (index == null) {
            Index found = new Index(new HashMap<>(), new HashMap<>());
            for (Resources.Entry entry : resources.entries().all()) {
                addElements(entry.member(), entry.type(), found);
                entry.type().sourceClass().stream()
                        .flatMap(type -> symbols.fields(type).stream())
                        .filter(field -> field.isFinal() && !field.isStatic())
                        .forEach(field -> field.type()
                                .sourceClass()
                                .ifPresent(type -> found.fields().putIfAbsent(type, field)));
            }
            resources.hidden().stream()
                    .filter(hidden -> hidden.type()
                            .sourceClass()
                            .filter(type -> lineage(type).isEmpty())
                            .isEmpty())
                    .forEach(hidden -> addElements(hidden.member(), hidden.type(), found));
            index = found;
        }
        return index;
    }

    private void addElements(SourceMember member, SourceType type, Index found) {
        Stream<SourceType> elements = CONTAINERS.stream().anyMatch(container -> symbols.isSubclass(type, container))
                ? type.arguments().stream()
                : Stream.empty();
        Stream.concat(elements, holders.of(type).map(Holders.Found::element).stream())
                .flatMap(element ->
                        element.kind() == SourceType.Kind.WILDCARD ? element.supertypes().stream() : Stream.of(element))
                .flatMap(element -> element.sourceClass().stream())
                .flatMap(element -> lineage(element).stream())
                .forEach(element -> found.containers().putIfAbsent(element, member));
    }
}
