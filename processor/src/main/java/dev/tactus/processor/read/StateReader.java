package dev.tactus.processor.read;

import dev.tactus.States;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** Finds the machine of a state, and checks {@code @States}. */
final class StateReader {
    private final Symbols symbols;
    private final Consumer<Problem> problems;

    StateReader(Symbols symbols, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.problems = problems;
    }

    /** The states that an annotation names, less those that are no state. */
    List<TypeElement> named(Mirror mirror, Consumer<Declared.Mention> mentions) {
        if (mirror.values("value").isEmpty()) {
            problems.accept(mirror.problem(
                    Tag.INVALID_STATE,
                    "names no state, so it could never run.",
                    "Name one, or remove the annotation."));
        }
        List<TypeElement> states = new ArrayList<>();
        for (TypeElement state : mirror.types("value", problems)) {
            List<TypeElement> machines = machinesOf(state);
            if (machines.isEmpty()) {
                problems.accept(mirror.problem(
                        Tag.INVALID_STATE,
                        "names " + Symbols.name(state) + ", which is not a state.",
                        "List it in @States on a type that it extends."));
            } else {
                states.add(state);
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.STATE, machines.get(0), mirror.site()));
            }
        }
        return states;
    }

    /** The states of the machine that a type declares. */
    List<TypeElement> statesOf(TypeElement machine) {
        Mirror mirror = Mirror.find(machine, States.class).orElseThrow();
        if (mirror.values("value").isEmpty()) {
            problems.accept(mirror.problem(
                    Tag.INVALID_STATE, "lists no state.", "List them, starting with the first to be entered."));
        }
        Set<TypeElement> states = new LinkedHashSet<>();
        for (TypeElement state : mirror.types("value", problems)) {
            String lists = "lists " + Symbols.name(state);
            List<TypeElement> machines = machinesOf(state);
            if (!states.add(state)) {
                problems.accept(mirror.problem(Tag.INVALID_STATE, lists + " twice.", "Remove one."));
            } else if (!machines.contains(machine)) {
                problems.accept(mirror.problem(
                        Tag.INVALID_STATE,
                        lists + ", which does not extend it.",
                        "Make it extend " + Symbols.name(machine) + "."));
            } else if (!machines.get(0).equals(machine)) {
                problems.accept(mirror.problem(
                        Tag.INVALID_STATE,
                        lists + ", which is a state of " + Symbols.name(machines.get(0)) + " too.",
                        "Give each machine states of its own."));
            }
        }
        return List.copyOf(states);
    }

    private List<TypeElement> machinesOf(TypeElement state) {
        return symbols.lineage(state).stream()
                .filter(type -> !type.equals(state))
                .filter(type -> Mirror.find(type, States.class)
                        .filter(mirror -> mirror.types("value", problems).contains(state))
                        .isPresent())
                .toList();
    }
}
