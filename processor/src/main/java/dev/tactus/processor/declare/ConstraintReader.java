package dev.tactus.processor.declare;

import dev.tactus.After;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Constraint;
import dev.tactus.processor.model.trait.ConstraintTrait;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads {@code @After} and {@code @Before}. */
record ConstraintReader(Symbols symbols, Bundles bundles, Problems problems) {
    ConstraintTrait read(TraitReader.Use use) {
        List<Constraint> constraints = new ArrayList<>();
        for (Mirror mirror : use.mirrors()) {
            String method = mirror.string("method");
            if (mirror.values("value").isEmpty() && method.isEmpty()) {
                problems.accept(mirror.problem(Tag.INVALID_VALUE)
                        .cause("names nothing.")
                        .fix("Give it a class, a phase, or method = \"name\"."));
                continue;
            }
            for (SourceClass target : mirror.values("value").isEmpty() ? owners(use.self(), method) : targets(mirror)) {
                if (symbols.isPhase(target) && !method.isEmpty()) {
                    problems.accept(mirror.problem(Tag.INVALID_VALUE)
                            .cause("names the method \"%s\" of %s, which is a phase.", method, target)
                            .fix("Name the class that has the system, or remove the method."));
                } else if (bundles.isBundle(target) && !symbols.isPhase(target)) {
                    constraints.addAll(againstBundle(mirror, target, use.mentions()));
                } else {
                    constraints.add(against(mirror, target, mirror.flag("optional"), use.mentions()));
                }
            }
        }
        return new ConstraintTrait(List.copyOf(constraints));
    }

    private List<SourceClass> owners(SourceClass self, String system) {
        return symbols.ownersOf(
                self,
                file -> symbols.methods(file, system).stream()
                        .anyMatch(method -> Annotations.isMarked(method.element())));
    }

    /** A bundle becomes a label of its systems, and each phase in it is named by itself. */
    private List<Constraint> againstBundle(Mirror mirror, SourceClass bundle, Consumer<Declared.Mention> mentions) {
        mentions.accept(new Declared.Mention(Declared.Mention.Kind.BUNDLE, bundle, mirror.site()));
        boolean optional = mirror.flag("optional");
        List<Constraint> constraints = new ArrayList<>();
        for (SourceClass member : bundles.members(bundle)) {
            if (symbols.isPhase(member) && mirror.string("method").isEmpty()) {
                constraints.add(against(mirror, member, optional, mentions));
            }
        }
        constraints.add(against(mirror, bundle, optional || !constraints.isEmpty(), mentions));
        return constraints;
    }

    private Constraint against(
            Mirror mirror, SourceClass target, boolean optional, Consumer<Declared.Mention> mentions) {
        boolean phase = symbols.isPhase(target);
        if (phase && !optional) {
            mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, target, mirror.site()));
        }
        return new Constraint(
                mirror.is(After.class),
                target.className(),
                phase,
                mirror.string("method"),
                optional,
                mirror.element() instanceof SourceClass,
                mirror.element().label(),
                mirror.site());
    }

    /** A library may order itself against another that is not even on the class path. */
    private List<SourceClass> targets(Mirror mirror) {
        if (!mirror.flag("optional") || mirror.values("value").stream().noneMatch(ConstraintReader::isAbsent)) {
            return mirror.types("value", problems);
        }
        return mirror.values("value").stream()
                .filter(value -> !isAbsent(value))
                .flatMap(value -> mirror.asClass(value).stream())
                .toList();
    }

    private static boolean isAbsent(Object value) {
        return value instanceof SourceType type && type.missingPart().isPresent();
    }
}
