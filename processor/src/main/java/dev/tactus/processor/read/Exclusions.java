package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.SystemBundle;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** What a schedule's {@code exclude} leaves out. */
final class Exclusions {
    private final Set<ClassName> exact = new HashSet<>();
    private final Set<ClassName> labels = new HashSet<>();

    Exclusions(Mirror schedule, Symbols symbols, SystemFinder finder, Consumer<Problem> problems) {
        for (TypeElement type : Listing.expand(schedule, "exclude", problems).keySet()) {
            exact.add(ClassName.get(type));
            if (Symbols.isAbstract(type) && !symbols.isPhase(type)) {
                labels.add(ClassName.get(type));
            }
        }
        for (TypeElement type : schedule.types("exclude", problems)) {
            if (!Symbols.isAbstract(type)
                    && !symbols.isPhase(type)
                    && !Mirror.isOn(type, SystemBundle.class)
                    && finder.find(type, true).isEmpty()) {
                problems.accept(schedule.problem(
                        Tag.UNKNOWN_TARGET,
                        "excludes " + Symbols.name(type) + ", which is not a phase and has no system.",
                        "Name the class that has the systems."));
            }
        }
    }

    boolean excludesPhase(ClassName phase) {
        return exact.contains(phase);
    }

    /** {@code lineage} is the class and its supertypes. */
    boolean excludesClass(ClassName type, Set<ClassName> lineage) {
        return exact.contains(type) || !Collections.disjoint(labels, lineage);
    }
}
