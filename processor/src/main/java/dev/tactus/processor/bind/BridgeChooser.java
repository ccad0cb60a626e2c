package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Linker;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceParameter;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether Java makes a call or the Kotlin bridge does. */
record BridgeChooser(Symbols symbols, Resources resources, Linker linker) {
    /** Who makes a call, and the arguments that are left to their defaults. */
    record Route(boolean bridged, List<Argument> omitted) {}

    Route route(SourceClass owner, SourceFunction function, List<Argument> arguments, Site site, Problems problems) {
        List<Argument> defaults = new ArrayList<>(arguments);
        defaults.removeIf(argument -> !ValueFinder.isDefault(argument.value()));
        boolean javaOmits = defaults.isEmpty() || hasOverloadWithout(function, defaults);
        if (!linker.hasBridge()) {
            return new Route(false, javaOmits ? defaults : List.of());
        }
        boolean needed = function.barrier().isPresent()
                || !javaOmits
                || defaults.stream().anyMatch(argument -> argument.eventType() != null)
                || arguments.stream().anyMatch(this::isUnboxed);
        if (!needed && !function.mayHaveBarrier()) {
            return new Route(false, defaults);
        }
        Optional<Problem> obstacle =
                checkReach(owner, function, site).or(() -> checkRivals(owner, function, defaults, site));
        obstacle.filter(unused -> needed).ifPresent(problems);
        return new Route(needed || obstacle.isEmpty(), defaults);
    }

    /** Whether Kotlin gives Java an overload that lacks just these parameters. */
    private static boolean hasOverloadWithout(SourceFunction function, List<Argument> omitted) {
        List<SourceParameter> parameters = function.parameters();
        if (function.isConstructor() && omitted.size() == parameters.size()) {
            return function.isPrimaryConstructor() || function.has(Kotlin.JVM_OVERLOADS);
        }
        long defaultsFromThere = parameters.stream()
                .skip(omitted.get(0).index())
                .filter(SourceParameter::hasDefault)
                .count();
        return function.has(Kotlin.JVM_OVERLOADS) && defaultsFromThere == omitted.size();
    }

    /** Whether it is a value class, of which Java holds only the value inside. */
    private boolean isUnboxed(Argument argument) {
        return argument.value() instanceof Value.Resource resource
                && resources
                        .named(resource.name())
                        .flatMap(entry -> entry.type().underlying())
                        .isPresent();
    }

    private Optional<Problem> checkReach(SourceClass owner, SourceFunction function, Site site) {
        if (linker.canBridge(owner, function)) {
            return Optional.empty();
        }
        return Optional.of(Tag.INACCESSIBLE
                .at(site)
                .cause(
                        "Only Kotlin can call %s, and the Kotlin that is generated for %s cannot reach %s.",
                        function, resources.root(), owner.isOpenToKotlin() ? "it" : owner.label())
                .fix("Make it public."));
    }

    /** A member beats an extension, and an overload beats one that needs more defaults. No call can say otherwise. */
    private Optional<Problem> checkRivals(
            SourceClass owner, SourceFunction function, List<Argument> omitted, Site site) {
        Map<String, SourceType> passed = new HashMap<>();
        Stream<SourceFunction> members = Stream.empty();
        for (SourceParameter parameter : function.parameters()) {
            if (parameter.isReceiver()) {
                members = typeOf(parameter, function).sourceClass().stream()
                        .flatMap(extended -> namesakes(extended, function))
                        .filter(member -> !member.isStatic() && !isExtension(member) && member.isOpenToKotlin());
            } else if (!parameter.isContext()) {
                passed.put(parameter.name(), typeOf(parameter, function));
            }
        }
        omitted.forEach(argument -> passed.remove(argument.name()));
        Stream<SourceFunction> overloads = omitted.isEmpty()
                ? Stream.empty()
                : overloads(owner, function)
                        .filter(other -> other.parameters().size()
                                < function.parameters().size())
                        .filter(other -> isExtension(other) == isExtension(function) && other.isOpenToKotlin());
        return Stream.concat(members, overloads)
                .filter(rival -> takes(rival, passed))
                .findFirst()
                .map(rival -> Tag.DUPLICATE_NAME
                        .at(site)
                        .cause(
                                "Only Kotlin can call %s, and it would call %s instead.",
                                function,
                                rival.owner().equals(function.owner()) ? "its shorter overload" : rival.label())
                        .fix("Rename one of them."));
    }

    private Stream<SourceFunction> overloads(SourceClass owner, SourceFunction function) {
        return function.isConstructor()
                ? owner.constructors().stream()
                : symbols.namespaceOf(owner).stream().flatMap(each -> namesakes(each, function));
    }

    private Stream<SourceFunction> namesakes(SourceClass owner, SourceFunction function) {
        return symbols.methods(owner, function.name()).stream().map(Method::element);
    }

    /** The bridge passes its arguments by name. */
    private static boolean takes(SourceFunction rival, Map<String, SourceType> passed) {
        List<SourceParameter> named = rival.parameters().stream()
                .filter(parameter -> !parameter.isReceiver() && !parameter.isContext())
                .toList();
        return named.stream().map(SourceParameter::name).toList().containsAll(passed.keySet())
                && named.stream().allMatch(parameter -> {
                    SourceType given = passed.get(parameter.name());
                    return given == null
                            ? parameter.hasDefault()
                            : given.boxed()
                                    .isSubtypeOf(
                                            typeOf(parameter, rival).erasure().boxed());
                });
    }

    private static boolean isExtension(SourceFunction function) {
        return function.parameters().stream().anyMatch(SourceParameter::isReceiver);
    }

    private static SourceType typeOf(SourceParameter parameter, SourceFunction function) {
        return function.signature().parameters().get(function.parameters().indexOf(parameter));
    }
}
