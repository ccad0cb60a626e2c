package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The fields that gates read: a flag for each toggle, and each state machine. */
final class Switches {
    private static final int CASES_IN_A_METHOD = 200;

    private final Plan plan;
    private final Draft draft;
    private final Map<Member, String> flags = new LinkedHashMap<>();
    private final Map<ClassName, String> machines = new HashMap<>();

    Switches(Plan plan, Draft draft) {
        this.plan = plan;
        this.draft = draft;
        for (Machine machine : plan.schedule().machines()) {
            String field = draft.part(
                    Names.of(machine.type()),
                    RuntimeTypes.STATE_MACHINE,
                    CodeBlock.of("addStates($L)", Code.classLiterals(machine.states())));
            machine.states().forEach(state -> machines.put(state, field));
        }
    }

    Optional<String> flag(Member member) {
        if (!plan.schedule().hasToggle(member)) {
            return Optional.empty();
        }
        return Optional.of(flags.computeIfAbsent(member, unused -> {
            draft.setUp(Code.statement(
                    "toggles().add($T.class, $L, $L)",
                    member.type(),
                    member instanceof SystemMethod ? CodeBlock.of("$S", member.id()) : Code.NULL,
                    member.traits().gates().toggle() != Gates.Toggle.OFF));
            return draft.part(Names.of(member) + "On", TypeName.BOOLEAN, null);
        }));
    }

    /** What a system's loops add to their tests, so that one which its own throw has disabled stops at once. */
    CodeBlock andStillOn(Member member) {
        boolean disables = member instanceof SystemMethod && plan.schedule().onError() == ErrorPolicy.DISABLE;
        return disables ? CodeBlock.of(" && $L", flag(member).orElseThrow()) : Code.NOTHING;
    }

    CodeBlock isIn(ClassName state) {
        return CodeBlock.of("$L.isIn($T.class)", requireNonNull(machines.get(state)), state);
    }

    /** Writes the hook that sets the flags, once all are known. */
    void finish(Scope scope) {
        List<String> fields = List.copyOf(flags.values());
        List<Splitter.Item> switches = new ArrayList<>();
        for (int from = 0; from < fields.size(); from += CASES_IN_A_METHOD) {
            CodeBlock cases = Code.sequence(IntStream.range(from, Math.min(fields.size(), from + CASES_IN_A_METHOD))
                    .mapToObj(i -> CodeBlock.of("case $L: $L = on; break;\n", i, fields.get(i))));
            switches.add(new Splitter.Item(
                    CASES_IN_A_METHOD,
                    unused -> Code.block(
                            CodeBlock.of("switch (index)"), Code.sequence(cases, CodeBlock.of("default: break;\n")))));
        }
        draft.override(
                Draft.Part.MACHINERY,
                "setToggle",
                List.of(
                        ParameterSpec.builder(TypeName.INT, "index").build(),
                        ParameterSpec.builder(TypeName.BOOLEAN, "on").build()),
                switches,
                scope);
    }
}
