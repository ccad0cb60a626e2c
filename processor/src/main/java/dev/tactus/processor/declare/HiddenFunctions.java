package dev.tactus.processor.declare;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The errors of Kotlin functions that javac does not see, or that Java cannot call. */
public final class HiddenFunctions {
    public static final String USE_KSP = "Build with KSP and dev.tactus:tactus-ksp";

    private HiddenFunctions() {}

    /** Another constructor must not be called in the place of one that only Kotlin can call. */
    public static Optional<Problem> refuseConstructor(SourceClass type) {
        return type.hiddenFunctions().stream()
                .filter(function -> function.name().equals(Call.CONSTRUCTOR))
                .findFirst()
                .map(function -> needsKsp("The constructor of " + type.label(), function.barrier(), Site.of(type)));
    }

    /** The error of an annotation that means such a function. */
    public static Optional<Problem> refuseNamed(
            Set<SourceClass> lineage, Predicate<SourceClass.HiddenFunction> meant, Site site) {
        return lineage.stream()
                .flatMap(owner -> owner.hiddenFunctions().stream()
                        .filter(meant)
                        .map(function -> needsKsp(owner.label() + "." + function.name(), function.barrier(), site)))
                .findFirst();
    }

    public static boolean isMarked(SourceClass.HiddenFunction function) {
        return function.annotations().stream().anyMatch(Annotations.names()::contains);
    }

    /** The error of a function that only Kotlin can call rightly, where there is no bridge. */
    public static Problem needsKsp(String function, String barrier, Site site) {
        return Tag.NEEDS_KSP
                .at(site)
                .cause("%s %s, so only Kotlin can call it.", function, barrier)
                .fix(USE_KSP + ".");
    }
}
