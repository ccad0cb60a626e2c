package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Trigger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The fields of a schedule's state machines. */
final class Machines {
    private Machines() {}

    static List<Declaration.Field> of(Context context) {
        Set<ClassName> entered = new HashSet<>();
        for (Group group : context.plan().groups()) {
            if (group.trigger().kind() == Trigger.Kind.ENTER
                    && group.members().anyMatch(context.plan().live()::contains)) {
                entered.add(group.trigger().type());
            }
        }
        return context.schedule().machines().stream()
                .map(machine -> Declaration.Field.machinery(
                        RuntimeTypes.STATE_MACHINE,
                        context.field(machine),
                        "machine($L)$L",
                        CodeBlock.join(Parts.literals(machine.states()), ",$W"),
                        entered.contains(machine.states().get(0)) ? ".awaitEntry()" : ""))
                .toList();
    }
}
