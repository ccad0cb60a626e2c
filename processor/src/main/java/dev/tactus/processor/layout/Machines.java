package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The fields of a schedule's state machines. */
final class Machines {
    private Machines() {}

    static List<Declaration.Field> of(Context context) {
        Set<Trigger> live =
                context.plan().liveGroups().stream().map(Group::trigger).collect(Collectors.toSet());
        List<Declaration.Field> fields = new ArrayList<>();
        for (Machine machine : outerFirst(context)) {
            CodeBlock.Builder made =
                    CodeBlock.builder().add("builder.machine($L)", Registration.literals(machine.states()));
            if (machine.parent() != null) {
                made.add("$Z.within($L, $T.class)", context.machineOf(machine.parent()), machine.parent());
            }
            made.add(
                    live.contains(new Trigger(
                                    Trigger.Kind.ENTER, machine.states().get(0)))
                            ? ".awaitEntry()"
                            : "");
            fields.add(Declaration.Field.machinery(
                    RuntimeTypes.STATE_MACHINE, context.field(machine), "$L", made.build()));
        }
        return fields;
    }

    /** The schedule's order, but that a sub-machine waits for its parent. Machines enter in this order. */
    private static List<Machine> outerFirst(Context context) {
        List<Machine> ordered = new ArrayList<>();
        Set<ClassName> placed = new HashSet<>();
        Map<ClassName, List<Machine>> waiting = new HashMap<>();
        for (Machine machine : context.schedule().machines()) {
            Machine outer = context.machines().get(machine.parent());
            if (outer != null && !placed.contains(outer.type())) {
                waiting.computeIfAbsent(outer.type(), unused -> new ArrayList<>())
                        .add(machine);
                continue;
            }
            int next = ordered.size();
            for (ordered.add(machine); next < ordered.size(); next++) {
                placed.add(ordered.get(next).type());
                ordered.addAll(waiting.getOrDefault(ordered.get(next).type(), List.of()));
            }
        }
        return ordered;
    }
}
