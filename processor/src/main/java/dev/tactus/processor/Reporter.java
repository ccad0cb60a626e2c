package dev.tactus.processor;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.KotlinWording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands problems to the compiler: each once, on a line that the user can open, unless it is a suppressed warning. */
final class Reporter {
    private final Set<String> own = new HashSet<>();
    private final Set<String> sources = new HashSet<>();
    private final Set<String> reported = new HashSet<>();

    void noteSources(List<SourceClass> topLevel, FrontEnd front) {
        topLevel.forEach(type -> own.add(type.qualifiedName()));
        topLevel.stream().filter(front::isCompiled).forEach(type -> sources.add(type.qualifiedName()));
    }

    /** A declaration in a class file has no line, so its problem stands on {@code fallback}. */
    void report(List<Problem> problems, Site fallback, FrontEnd front) {
        for (Problem problem : problems) {
            // A partial compile may show it elsewhere, but must silence just what a whole one does.
            Site site = firstIn(own, problem).orElse(fallback);
            String mistake =
                    problem.subject() != null ? problem.subject() : topLevel(problem.site()) + problem.message();
            boolean silenced = problem.tag().isWarning()
                    && site.element() instanceof Declaration declaration
                    && declaration.suppresses(problem.tag().label());
            if (!silenced && reported.add(mistake)) {
                Site shown = firstIn(sources, problem).orElse(site);
                front.print(isInKotlin(shown) ? KotlinWording.translate(problem) : problem, shown);
            }
        }
    }

    private static Optional<Site> firstIn(Set<String> classes, Problem problem) {
        return Stream.concat(Stream.of(problem.site()), problem.others().stream())
                .filter(site -> classes.contains(topLevel(site)))
                .findFirst();
    }

    /** Says why a root has no dispatcher, unless the compiler is sure to. */
    Optional<Problem> unresolved(String root, @Nullable String type, Site site, FrontEnd front) {
        String cause = "The dispatcher of %s cannot be written: %s is missing.".formatted(root, type);
        if (type != null && type.endsWith("Dispatcher")) {
            return Optional.of(Tag.UNRESOLVED
                    .at(site)
                    .cause(cause)
                    .fix("If two schedules name each other's dispatcher, use the interface Dispatcher in one."));
        }
        if (!sources.contains(topLevel(site))) {
            return Optional.of(Tag.UNRESOLVED
                    .at(site)
                    .cause(cause + " It is named by " + topLevel(site) + ".")
                    .fix(
                            own.contains(topLevel(site))
                                    ? "Restore it, or remove it from there and compile that class too."
                                    : "Add its library to the class path."));
        }
        // Only javac reports what is missing. KSP and kapt leave that to a later step, which need not miss it.
        return front.compilation().takesKotlin() || isInKotlin(site)
                ? Optional.of(Tag.UNRESOLVED
                        .at(site)
                        .cause(cause)
                        .fix("Correct or import its name, or add its library to the class path."))
                : Optional.empty();
    }

    private static boolean isInKotlin(Site site) {
        return site.element() instanceof Declaration declaration
                && declaration.topLevel().isKotlin();
    }

    static Problem internal(Throwable failure, Site site) {
        String where = Arrays.stream(failure.getStackTrace())
                .limit(8)
                .map(frame -> "  at " + frame + "\n")
                .collect(joining());
        return Tag.INTERNAL
                .at(site)
                .cause("Tactus failed: " + failure + "\n" + where)
                .fix("Fix any other errors first. If this stays, it is a bug in Tactus: please report it.");
    }

    private static String topLevel(Site site) {
        return site.element() instanceof Declaration declaration
                ? declaration.topLevel().qualifiedName()
                : "";
    }
}
