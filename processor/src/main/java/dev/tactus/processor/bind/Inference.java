package dev.tactus.processor.bind;

import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** What the arguments so far have settled about the type variables of one generic method. */
final class Inference {
    private final Map<String, SourceType> exact = new HashMap<>();
    private final Map<String, List<SourceType>> lower = new HashMap<>();

    /** Whether a type depends on a type variable of its method. */
    static boolean isInferred(SourceType type) {
        return type.parts().stream().anyMatch(SourceType::isFunctionVariable);
    }

    /** What each variable stands for, where an argument has that very type. */
    Map<String, SourceType> settled() {
        Map<String, SourceType> settled = new HashMap<>(exact);
        lower.forEach((variable, bounds) -> bounds.stream()
                .filter(widest -> bounds.stream().allMatch(bound -> bound.isSubtypeOf(widest)))
                .findFirst()
                .ifPresent(widest -> settled.putIfAbsent(variable, widest)));
        return settled;
    }

    /** Whether a parameter could take this argument too. */
    boolean allows(SourceType from, SourceType to) {
        Inference trial = new Inference();
        trial.exact.putAll(exact);
        lower.forEach((variable, bounds) -> trial.lower.put(variable, new ArrayList<>(bounds)));
        return trial.accept(from, to);
    }

    /** Notes what this argument settles, and returns whether it fits. */
    boolean accept(SourceType from, SourceType to) {
        SourceType given = from.boxed();
        if (!isInferred(to)) {
            return given.isSubtypeOf(to);
        }
        if (to.isFunctionVariable()) {
            return below(given, to);
        }
        if (to.kind() == SourceType.Kind.ARRAY) {
            return given.kind() == SourceType.Kind.ARRAY
                    && !given.arguments().get(0).isPrimitive()
                    && accept(given.arguments().get(0), to.arguments().get(0));
        }
        return given.capture()
                .viewAs(to.qualifiedName())
                .filter(view ->
                        view.arguments().isEmpty() || pairwise(view.arguments(), to.arguments(), this::contains))
                .isPresent();
    }

    private boolean below(SourceType given, SourceType variable) {
        SourceType settled = exact.get(variable.toString());
        if (settled != null) {
            return given.isSubtypeOf(settled);
        }
        List<SourceType> known = lower.computeIfAbsent(variable.toString(), unused -> new ArrayList<>());
        if (known.stream().anyMatch(given::isSame)) {
            return true;
        }
        known.add(given);
        return variable.supertypes().stream().allMatch(bound -> accept(given, bound));
    }

    private boolean contains(SourceType argument, SourceType wanted) {
        if (wanted.kind() != SourceType.Kind.WILDCARD) {
            return same(argument, wanted);
        }
        return wanted.supertypes().stream().allMatch(bound -> accept(argument, bound))
                && wanted.lowerBound()
                        .filter(bound -> !isInferred(bound) && !bound.isSubtypeOf(argument))
                        .isEmpty();
    }

    private boolean same(SourceType given, SourceType wanted) {
        if (wanted.isFunctionVariable()) {
            return given.kind() != SourceType.Kind.WILDCARD && !given.isPrimitive() && settle(given, wanted);
        }
        if (wanted.kind() == SourceType.Kind.WILDCARD) {
            return given.kind() == SourceType.Kind.WILDCARD
                    && pairwise(given.supertypes(), wanted.supertypes(), this::same)
                    && pairwise(
                            given.lowerBound().stream().toList(),
                            wanted.lowerBound().stream().toList(),
                            this::same);
        }
        if (!isInferred(wanted)) {
            return given.isSame(wanted);
        }
        return given.kind() == wanted.kind()
                && given.qualifiedName().equals(wanted.qualifiedName())
                && pairwise(given.arguments(), wanted.arguments(), this::same);
    }

    private boolean settle(SourceType given, SourceType variable) {
        SourceType settled = exact.putIfAbsent(variable.toString(), given);
        if (settled != null) {
            return given.isSame(settled);
        }
        return lower.getOrDefault(variable.toString(), List.of()).stream().allMatch(bound -> bound.isSubtypeOf(given))
                && variable.supertypes().stream().allMatch(bound -> accept(given, bound));
    }

    private static boolean pairwise(
            List<SourceType> given, List<SourceType> wanted, BiPredicate<SourceType, SourceType> test) {
        return given.size() == wanted.size()
                && IntStream.range(0, given.size()).allMatch(i -> test.test(given.get(i), wanted.get(i)));
    }
}
