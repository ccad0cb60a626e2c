package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.trait.StateTrait;
import dev.tactus.processor.model.trait.ToggleTrait;
import java.util.ArrayList;
import java.util.List;

/** A member's toggle and states: the gates that can be asked at any time. */
public record Switches(Context context, Member member) {
    boolean hasToggle() {
        return context.schedule().hasToggle(member);
    }

    boolean any() {
        return hasToggle() || !member.traits().inStates().isEmpty();
    }

    private String toggle() {
        return context.names().field(member, "Toggle");
    }

    CodeBlock isOn() {
        return CodeBlock.of("$L.isOn()", toggle());
    }

    Declaration.Field toggleField() {
        boolean startsOn = member.traits().toggle().map(ToggleTrait::on).orElse(true);
        CodeBlock made = Registration.target(member, CodeBlock.of("new $T($L)", RuntimeTypes.SWITCH, startsOn));
        if (context.disables(member)) {
            made = CodeBlock.of("builder.disabledByError($S,$W$L)", member.id(), made);
        }
        return Declaration.Field.part(RuntimeTypes.SWITCH, toggle(), Registration.saved(context, member, made));
    }

    /** The test of its toggle, if it has one, and then those of its states. */
    List<CodeBlock> tests(boolean inEvent) {
        List<CodeBlock> tests = new ArrayList<>(hasToggle() ? List.of(isOn()) : List.of());
        tests.addAll(states(inEvent));
        return tests;
    }

    /** One test for each {@code @InState}. For a handler a state lasts only from its entry to its exit. */
    List<CodeBlock> states(boolean inEvent) {
        List<CodeBlock> tests = new ArrayList<>();
        for (StateTrait.AnyState gate : member.traits().inStates()) {
            CodeBlock any = gate.states().stream()
                    .map(state -> CodeBlock.of(
                            "$L.$L($T.class)", context.machineOf(state), inEvent ? "isActive" : "isIn", state))
                    .collect(CodeBlock.joining(" ||$W"));
            tests.add(gate.states().size() > 1 ? CodeBlock.of("($L)", any) : any);
        }
        return tests;
    }

    public CodeBlock hasFailed() {
        return CodeBlock.of("$L.hasFailed()", toggle());
    }

    /** The test of a system's loop, which stops at once when the system's own throw has disabled it. */
    public CodeBlock unlessFailed(CodeBlock test) {
        return context.disables(member) ? CodeBlock.of("!$L && $L", hasFailed(), test) : test;
    }
}
