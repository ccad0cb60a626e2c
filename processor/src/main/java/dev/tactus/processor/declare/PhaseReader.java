package dev.tactus.processor.declare;

import dev.tactus.Pipeline;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads what only a phase has. */
public final class PhaseReader {
    private PhaseReader() {}

    /** The children that a phase lists. */
    public static List<SourceClass> pipeline(SourceClass phase, Symbols symbols, Problems problems) {
        Set<SourceClass> children = new LinkedHashSet<>();
        Mirror.find(phase, Pipeline.class)
                .ifPresent(mirror -> phases(mirror, "value", symbols, problems).forEach(child -> {
                    if (!children.add(child)) {
                        problems.accept(mirror.problem(Tag.CONFLICT)
                                .cause("lists %s twice, but a phase has one place.", child)
                                .fix("Remove one, or repeat it with @FixedStep."));
                    }
                }));
        return List.copyOf(children);
    }

    /** The phases that an attribute names. */
    public static List<SourceClass> phases(Mirror mirror, String attribute, Symbols symbols, Problems problems) {
        List<SourceClass> named = mirror.types(attribute, problems);
        named.stream().filter(type -> !symbols.isPhase(type)).forEach(type -> problems.accept(notAPhase(mirror, type)));
        return named.stream().filter(symbols::isPhase).toList();
    }

    static Problem notAPhase(Mirror mirror, SourceClass type) {
        return mirror.problem(Tag.INVALID_VALUE)
                .cause("names %s, which is not a phase.", type)
                .fix("Name an interface that extends PhaseType.");
    }
}
