package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Linker;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.TypeIndex;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceParameter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides what a parameter gets: {@code dt}, a service, the root, a resource, an instance, or its default. */
final class ValueFinder {
    private final Resources resources;
    private final ResourceMatcher matcher;
    private final Services services;
    private final Instances instances;
    private final Set<SourceClass> listed;
    private final TypeIndex<SourceClass> listedByType;
    private final Set<SourceClass> taken = new HashSet<>();

    ValueFinder(
            Symbols symbols,
            Resources resources,
            ResourceMatcher matcher,
            Services services,
            Instances instances,
            List<SourceClass> listed) {
        this.resources = resources;
        this.matcher = matcher;
        this.services = services;
        this.instances = instances;
        this.listed = Set.copyOf(listed);
        this.listedByType = new TypeIndex<>(symbols);
        listed.forEach(type -> listedByType.add(type.type(), type));
    }

    /** Whether some parameter has asked for this listed class. */
    boolean isTaken(SourceClass type) {
        return taken.contains(type);
    }

    Value find(Parameter parameter) {
        if (parameter.isDt()) {
            return Value.Given.DT;
        }
        if (resources.isOwnDispatcher(parameter.type())) {
            return Value.Given.DISPATCHER;
        }
        if (!parameter.isBare()) {
            return matcher.find(parameter).orElseGet(() -> matcher.missing(parameter));
        }
        return services.find(parameter)
                .or(() -> isRoot(parameter) ? Optional.of(resources.rootValue()) : Optional.empty())
                .or(() -> matcher.find(parameter))
                .or(() -> parameter.type().qualifiedName().equals(Services.WORKERS)
                        ? Optional.of(Value.Given.WORKERS)
                        : Optional.empty())
                .or(() -> listedInstance(parameter))
                .or(() -> hostedInstance(parameter))
                .orElseGet(() -> unfilled(parameter));
    }

    private boolean isRoot(Parameter parameter) {
        return parameter.type().sourceClass().filter(resources.root()::equals).isPresent()
                && parameter.accepts(resources.root().type(), true);
    }

    /** The listed class of this very type, or else the one that extends it. The root is among them. */
    private Optional<Value> listedInstance(Parameter parameter) {
        Optional<SourceClass> wanted = parameter.type().sourceClass().filter(type -> !Symbols.is(type, Object.class));
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        Stream<SourceClass> candidates =
                listed.contains(wanted.get()) && !wanted.get().isAbstract()
                        ? wanted.stream()
                        : listedByType.candidates(wanted.get()).stream();
        List<SourceClass> found = candidates
                .filter(type ->
                        (!type.isAbstract() || type.equals(resources.root())) && parameter.accepts(type.type(), true))
                .toList();
        taken.addAll(found);
        if (found.size() > 1) {
            return Optional.of(parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    ", which several listed classes fit: "
                            + Wording.list(found.stream().map(Symbols::name).toList()) + ".",
                    "Take the class that you mean."));
        }
        return found.stream()
                .findFirst()
                .map(type -> instances.of(type, Site.of(parameter.element())).value());
    }

    private Optional<Value> hostedInstance(Parameter parameter) {
        return parameter
                .type()
                .sourceClass()
                .filter(type -> instances.isHosted(type) && parameter.accepts(type.type(), true))
                .map(type -> instances.of(type, Site.of(parameter.element())).value());
    }

    /** A default stands as the error that it is where no call can leave the parameter out. */
    private Value unfilled(Parameter parameter) {
        return parameter.hasDefault() && parameter.isBare()
                ? parameter.refuse(
                        Tag.NEEDS_KSP,
                        ", which no resource fits, and only Kotlin can pass its default.",
                        Linker.USE_KSP + (canGainOverloads(parameter.element()) ? ", or add @JvmOverloads." : "."))
                : matcher.missing(parameter);
    }

    /** An override and a function of an interface cannot. */
    private static boolean canGainOverloads(SourceParameter parameter) {
        return parameter.hasDefault()
                && parameter.enclosing().orElseThrow() instanceof SourceFunction function
                && !function.has(Kotlin.JVM_OVERLOADS)
                && !function.isAbstract()
                && !function.owner().isInterface();
    }

    static boolean isDefault(Value value) {
        return value instanceof Value.Missing missing && missing.problem().tag() == Tag.NEEDS_KSP;
    }
}
