package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.After;
import dev.tactus.Before;
import dev.tactus.InState;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Pausable;
import dev.tactus.Priority;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.processor.model.Constraint;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the annotations that place, order, time and gate one declaration. */
final class TraitReader {
    private final Symbols symbols;
    private final Consumer<Problem> problems;
    private final StateReader states;
    private final PlaceReader places;
    private final ConditionReader conditions;

    TraitReader(Symbols symbols, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.problems = problems;
        this.states = new StateReader(symbols, problems);
        this.places = new PlaceReader(symbols, states, problems);
        this.conditions = new ConditionReader(symbols, problems);
    }

    /** {@code self} is what "this class" means: the class that is listed, which may have inherited the element. */
    Declared read(Element element, TypeElement self) {
        if (!Vocabulary.hasTraits(element)) {
            return Declared.NOTHING;
        }
        List<Declared.Mention> mentions = new ArrayList<>();
        return new Declared(
                places.read(element, mentions::add),
                Stream.of(After.class, Before.class)
                        .flatMap(type -> Mirror.all(element, type).stream())
                        .flatMap(mirror -> constraints(mirror, self, mentions::add).stream())
                        .toList(),
                Mirror.find(element, Priority.class)
                        .map(mirror -> mirror.number("value").intValue())
                        .orElse(null),
                Mirror.find(element, Toggle.class)
                        .map(mirror -> mirror.flag("on") ? Gates.Toggle.ON : Gates.Toggle.OFF)
                        .orElse(Gates.Toggle.NONE),
                Mirror.find(element, InState.class)
                        .map(mirror -> new Gates.AnyState(
                                states.named(mirror, mentions::add).stream()
                                        .map(ClassName::get)
                                        .toList(),
                                mirror.site()))
                        .filter(named -> !named.states().isEmpty())
                        .stream()
                        .toList(),
                conditions.read(element, self),
                Mirror.isOn(element, Pausable.class),
                TimerReader.read(element, problems),
                TimerReader.siteOf(element),
                mode(element),
                mentions);
    }

    /** The annotations of a class and of its supertypes, which apply to each of its systems. */
    Declared readClass(TypeElement type) {
        return symbols.lineage(type).stream().map(owner -> read(owner, type)).reduce(Declared.NOTHING, Declared::then);
    }

    private List<Constraint> constraints(Mirror mirror, TypeElement self, Consumer<Declared.Mention> mentions) {
        String method = mirror.string("method");
        boolean optional = mirror.flag("optional");
        if (mirror.values("value").isEmpty() && method.isEmpty()) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE, "names nothing.", "Give it a class, a phase, or method = \"name\"."));
            return List.of();
        }
        List<Constraint> constraints = new ArrayList<>();
        for (TypeElement target : mirror.values("value").isEmpty() ? List.of(self) : targets(mirror, optional)) {
            boolean phase = symbols.isPhase(target);
            if (phase && !method.isEmpty()) {
                problems.accept(mirror.problem(
                        Tag.INVALID_VALUE,
                        "names the method \"%s\" of %s, which is a phase.".formatted(method, Symbols.name(target)),
                        "Name the class that has the system, or remove the method."));
                continue;
            }
            if (phase && !optional) {
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, target, mirror.site()));
            }
            constraints.add(new Constraint(
                    mirror.is(After.class),
                    ClassName.get(target),
                    phase,
                    method,
                    optional,
                    mirror.element() instanceof TypeElement,
                    Symbols.name(mirror.element()),
                    mirror.site()));
        }
        return constraints;
    }

    /** A library may order itself against another that is not even on the class path. */
    private List<TypeElement> targets(Mirror mirror, boolean optional) {
        if (!optional || mirror.values("value").stream().noneMatch(TraitReader::isAbsent)) {
            return mirror.types("value", problems);
        }
        return mirror.values("value").stream()
                .filter(value -> !isAbsent(value))
                .flatMap(value -> mirror.asClass(value).stream())
                .toList();
    }

    private static boolean isAbsent(Object value) {
        return value instanceof TypeMirror type && Resolution.missingPart(type).isPresent();
    }

    private @Nullable Mirror mode(Element element) {
        List<Mirror> modes = Stream.of(Parallel.class, Synchronize.class, Overlapped.class)
                .flatMap(type -> Mirror.find(element, type).stream())
                .toList();
        if (modes.isEmpty()) {
            return null;
        }
        if (element instanceof TypeElement type && symbols.isPhase(type)) {
            problems.accept(modes.get(0)
                    .problem(
                            Tag.MISPLACED,
                            "has no meaning, since that is a phase.",
                            "Move it to the systems that it is for."));
            return null;
        }
        if (modes.size() > 1) {
            problems.accept(modes.get(1)
                    .problem(
                            Tag.CONFLICT,
                            "contradicts its " + modes.get(0).name() + ".",
                            "Keep one, or split the work into two methods."));
        }
        return modes.get(0);
    }
}
