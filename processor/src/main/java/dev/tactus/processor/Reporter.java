package dev.tactus.processor;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.read.Vocabulary;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Hands problems to the compiler: each once, on a line that the user can open, unless it is a suppressed warning. */
final class Reporter {
    private final Set<String> sources = new HashSet<>();
    private final Set<String> reported = new HashSet<>();

    void noteSources(Set<? extends Element> roots) {
        ElementFilter.typesIn(roots)
                .forEach(type -> sources.add(type.getQualifiedName().toString()));
    }

    /** A declaration in a class file has no line, so its problem stands on {@code fallback}. */
    void report(List<Problem> problems, Site fallback, Messager messager) {
        for (Problem problem : problems) {
            Site site = Stream.concat(Stream.of(problem.site()), problem.others().stream())
                    .filter(this::isInSource)
                    .findFirst()
                    .orElse(fallback);
            String mistake =
                    problem.subject() != null ? problem.subject() : topLevel(problem.site()) + problem.message();
            boolean warning = problem.tag().isWarning();
            if (!(warning && isSuppressed(problem.tag(), site.element())) && reported.add(mistake)) {
                messager.printMessage(
                        warning ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR,
                        problem.message(),
                        site.element(),
                        site.annotation(),
                        site.value());
            }
        }
    }

    /** The compiler reports a type that source names and lacks; a dispatcher that is missing needs explaining. */
    Optional<Problem> unresolved(String root, @Nullable String type, Site site) {
        String cause = "The dispatcher of %s cannot be written: %s is missing.".formatted(root, type);
        if (type != null && type.endsWith("Dispatcher")) {
            return Optional.of(new Problem(
                    Tag.UNRESOLVED,
                    site,
                    cause,
                    "If two schedules name each other's dispatcher, use the interface Dispatcher in one."));
        }
        return isInSource(site)
                ? Optional.empty()
                : Optional.of(new Problem(
                        Tag.UNRESOLVED,
                        site,
                        cause + " It is named by " + topLevel(site) + ".",
                        "Add its library to the class path."));
    }

    static Problem internal(Throwable failure, Site site) {
        String where = Arrays.stream(failure.getStackTrace())
                .limit(8)
                .map(frame -> "  at " + frame + "\n")
                .collect(joining());
        return new Problem(
                Tag.INTERNAL,
                site,
                "Tactus failed: " + failure + "\n" + where,
                "Fix any other errors first. If this stays, it is a bug in Tactus: please report it.");
    }

    private boolean isInSource(Site site) {
        return sources.contains(topLevel(site));
    }

    private static String topLevel(Site site) {
        String name = "";
        for (Element element = site.element(); element != null; element = element.getEnclosingElement()) {
            if (element instanceof TypeElement type) {
                name = type.getQualifiedName().toString();
            }
        }
        return name;
    }

    private static boolean isSuppressed(Tag tag, @Nullable Element element) {
        return element != null
                && (Vocabulary.suppresses(element, tag) || isSuppressed(tag, element.getEnclosingElement()));
    }
}
