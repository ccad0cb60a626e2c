package dev.tactus.processor.declare;

import com.palantir.javapoet.ClassName;
import dev.tactus.InState;
import dev.tactus.States;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.StateTrait;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the machine of a state, and checks {@code @States}. */
public final class StateReader {
    private final Symbols symbols;
    private final Problems problems;
    private final Map<SourceClass, Set<SourceClass>> lists = new HashMap<>();

    public StateReader(Symbols symbols, Problems problems) {
        this.symbols = symbols;
        this.problems = problems;
    }

    /** Reads {@code @InState}. */
    @Nullable
    StateTrait gate(TraitReader.Use use) {
        List<ClassName> states = named(use.first(), use.mentions()).stream()
                .map(SourceClass::className)
                .toList();
        return states.isEmpty()
                ? null
                : new StateTrait(
                        List.of(new StateTrait.AnyState(states, use.first().site())));
    }

    /** The states that an annotation names, less those that are no state. */
    public List<SourceClass> named(Mirror mirror, Consumer<Declared.Mention> mentions) {
        if (mirror.values("value").isEmpty()) {
            refuse(mirror, "names no state, so it could never run.", "Name one, or remove the annotation.");
        }
        List<SourceClass> states = new ArrayList<>();
        for (SourceClass state : mirror.types("value", problems)) {
            List<SourceClass> machines = machinesOf(state);
            if (machines.isEmpty()) {
                problems.accept(notAState(mirror, state));
            } else {
                states.add(state);
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.STATE, machines.get(0), mirror.site()));
            }
        }
        return states;
    }

    private Problem notAState(Mirror mirror, SourceClass type) {
        if (type.kind() == SourceClass.Kind.ENUM) {
            return ofEnum(mirror, type);
        }
        List<String> states =
                listedBy(type).stream().map(Declaration::label).sorted().toList();
        String fix = symbols.isPhase(type)
                ? "To run in that phase, use @Phase."
                : states.isEmpty()
                        ? "List it in @States on a type that it extends."
                        : "It is a machine, so name one of its states: " + Wording.list(states) + ".";
        return mirror.problem(Tag.INVALID_STATE)
                .cause("names %s, which is not a state.", type)
                .fix(fix);
    }

    private static Problem ofEnum(Mirror mirror, SourceClass type) {
        return mirror.problem(Tag.INVALID_STATE)
                .cause("uses the enum %s, but an annotation cannot name its constants.", type)
                .fix(
                        "Make it an interface, make each constant an interface that extends it, and list those in its @States.")
                .about("states of " + type.qualifiedName());
    }

    /** The states of the machine that a type declares. */
    public List<SourceClass> statesOf(SourceClass machine) {
        Mirror mirror = Mirror.find(machine, States.class).orElseThrow();
        if (machine.kind() == SourceClass.Kind.ENUM) {
            problems.accept(ofEnum(mirror, machine));
            return List.of();
        } else if (mirror.values("value").isEmpty()) {
            refuse(mirror, "lists no state.", "List them, starting with the first to be entered.");
        }
        Set<SourceClass> states = new LinkedHashSet<>();
        for (SourceClass state : mirror.types("value", problems)) {
            String lists = "lists " + state.label();
            List<SourceClass> machines = machinesOf(state);
            if (!states.add(state)) {
                refuse(mirror, lists + " twice.", "Remove one.");
            } else if (!machines.contains(machine)) {
                refuse(mirror, lists + ", which does not extend it.", Wording.format("Make it extend %s.", machine));
            } else if (!machines.get(0).equals(machine)) {
                String cause = Wording.format("%s, which is a state of %s too.", lists, machines.get(0));
                refuse(mirror, cause, "Give each machine states of its own.");
            }
        }
        return List.copyOf(states);
    }

    /** The state in which alone a machine exists, which is the machine itself if that is a state, or else that of its {@code @InState}. */
    public Optional<SourceClass> parentOf(SourceClass machine) {
        Optional<SourceClass> parent = declaredParent(machine);
        Set<SourceClass> above = new HashSet<>();
        for (Optional<SourceClass> state = parent; state.isPresent(); ) {
            SourceClass outer = machinesOf(state.get()).get(0);
            if (outer.equals(machine)) {
                problems.accept(Mirror.find(machine, InState.class)
                        .or(() -> Mirror.find(machine, States.class))
                        .orElseThrow()
                        .problem(Tag.INVALID_STATE)
                        .cause("makes it a sub-state of itself, by way of %s.", parent.get())
                        .fix("Name a state of another machine, which does not lie within this one.")
                        .about("loop of machines "
                                + above.stream()
                                        .map(SourceClass::qualifiedName)
                                        .reduce(machine.qualifiedName(), (a, b) -> a.compareTo(b) < 0 ? a : b)));
                return Optional.empty();
            }
            state = above.add(outer) ? declaredParent(outer) : Optional.empty();
        }
        return parent;
    }

    private Optional<SourceClass> declaredParent(SourceClass machine) {
        if (!machinesOf(machine).isEmpty()) {
            return Optional.of(machine);
        }
        return Mirror.find(machine, InState.class).flatMap(mirror -> {
            List<SourceClass> states = named(mirror, unused -> {});
            if (states.size() > 1) {
                problems.accept(mirror.problem(Tag.INVALID_STATE)
                        .cause("names several states, but a machine exists within just one.")
                        .fix("Name one, or make those the sub-states of a state that holds this machine too."));
            }
            return states.stream().findFirst();
        });
    }

    private void refuse(Mirror mirror, String cause, String fix) {
        problems.accept(mirror.problem(Tag.INVALID_STATE).cause(cause).fix(fix));
    }

    public boolean isStateOrMachine(SourceClass type) {
        return Mirror.isOn(type, States.class) || !machinesOf(type).isEmpty();
    }

    public List<SourceClass> machinesOf(SourceClass state) {
        return symbols.lineage(state).stream()
                .filter(type -> !type.equals(state) && listedBy(type).contains(state))
                .toList();
    }

    private Set<SourceClass> listedBy(SourceClass type) {
        return lists.computeIfAbsent(
                type,
                unused -> Set.copyOf(Mirror.find(type, States.class)
                        .map(mirror -> mirror.types("value", problems))
                        .orElse(List.of())));
    }
}
