package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The calls that tell listeners what runs. In a schedule without {@code instrument}, each of them is nothing. */
final class Hooks {
    private final boolean on;
    private final Map<Member, Integer> numbers = new HashMap<>();
    private final List<String> table = new ArrayList<>();

    Hooks(Plan plan) {
        on = plan.schedule().instrument();
        for (Group group : on ? plan.groups() : List.<Group>of()) {
            group.walk((step, ancestors) -> {
                String parent = ancestors.isEmpty()
                        ? group.trigger().kind() == Trigger.Kind.FRAME ? "frame" : "other"
                        : String.valueOf(numbers.get(ancestors.get(ancestors.size() - 1)));
                step.own().stream().filter(plan.live()::contains).forEach(member -> {
                    numbers.put(member, table.size());
                    table.add(table.size() + " " + parent + " " + kind(member) + " " + member.id());
                });
            });
        }
    }

    private static String kind(Member member) {
        return member instanceof PhaseNode ? "phase" : isConcurrent(member) ? "concurrent" : "system";
    }

    private static boolean isConcurrent(Member member) {
        return member instanceof SystemMethod system && system.isOffThread();
    }

    /** One line for each member: its number, that of its parent, its kind and its name. */
    List<String> table() {
        return table;
    }

    /** A check that tells why its member is skipped. */
    Check told(Member member, Check.Reason reason, Check check) {
        return on
                ? new Check(scope -> passes(member, reason, check.test().write(scope)), false, check.inside())
                : check;
    }

    /** Tells that a loop will not run at all, unless the test holds. */
    CodeBlock expect(Member member, Check.Reason reason, CodeBlock test) {
        return on ? Code.statement("$L", passes(member, reason, test)) : Code.NOTHING;
    }

    private CodeBlock passes(Member member, Check.Reason reason, CodeBlock test) {
        return CodeBlock.of("hooks.passes($L, $T.$L, $L)", number(member), RuntimeTypes.SKIP_REASON, reason, test);
    }

    /** Lets a listener hold a member back. Outside the frame that would lose an event or a state change. */
    Optional<Wrapper> hold(Position position) {
        return on && position.group().kind() == Trigger.Kind.FRAME
                ? Optional.of(Check.of(scope -> CodeBlock.of("hooks.admits($L)", number(position.member()))))
                : Optional.empty();
    }

    /** What {@code Commit.isDue} takes: while a listener steps, a commit comes in a later frame than its work. */
    CodeBlock isHolding() {
        return on ? CodeBlock.of("hooks.isHolding()") : Code.NOTHING;
    }

    /** Tells of each run of a phase or a serial system. */
    Optional<Wrapper> around(Member member) {
        return on && !isConcurrent(member)
                ? Optional.of((scope, body) ->
                        Code.sequence(call("before", member), body.write(scope), Code.statement("hooks.after()")))
                : Optional.empty();
    }

    /** Tells of each chunk of a concurrent system. */
    Optional<Wrapper> aroundChunk(Member member) {
        return on
                ? Optional.of((scope, body) -> Code.sequence(
                        call("beforeChunk", member), Code.tryFinally(body.write(scope), call("afterChunk", member))))
                : Optional.empty();
    }

    CodeBlock fork(Member member) {
        return call("fork", member);
    }

    CodeBlock join(Member member) {
        return call("join", member);
    }

    private CodeBlock call(String hook, Member member) {
        return on ? Code.statement("hooks.$L($L)", hook, number(member)) : Code.NOTHING;
    }

    private int number(Member member) {
        return requireNonNull(numbers.get(member), member::id);
    }
}
