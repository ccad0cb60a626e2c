package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import java.util.List;

/** The calls that tell listeners what runs. In a schedule without {@code instrument}, each of them is nothing. */
record Probes(Context context, Member member) {
    /** Why a member is skipped: the runtime's {@code SkipReason}. */
    enum Reason {
        TOGGLE,
        STATE,
        PAUSED,
        NOT_DUE,
        NO_EVENT,
        NOTHING_TO_COMMIT
    }

    boolean areOn() {
        return context.schedule().instrument();
    }

    String field() {
        return context.names().field(member, "Probe");
    }

    Fragment declaration() {
        Declaration.Field.Kind kind =
                member instanceof SystemMethod ? Declaration.Field.Kind.MACHINERY : Declaration.Field.Kind.FOR_OUTLINE;
        return areOn()
                ? Fragment.declaring(new Declaration.Field(
                        RuntimeTypes.PROBE, field(), CodeBlock.of("builder.probe($S)", member.id()), kind))
                : Fragment.NOTHING;
    }

    /** A test that tells why its member is skipped. */
    CodeBlock reporting(Reason reason, CodeBlock test) {
        return areOn() ? CodeBlock.of("$L.passes($T.$L, $L)", field(), RuntimeTypes.SKIP_REASON, reason, test) : test;
    }

    /** The test of a condition, which listeners hear as a node of its own. */
    CodeBlock asking(Call condition, CodeBlock test) {
        return areOn()
                ? CodeBlock.of("$1L.beginCondition($2S) &&$W$1L.endCondition($3L)", field(), condition.id(), test)
                : test;
    }

    /** Whether listeners let the member run, and the game clock too if it is {@code pausable}. */
    static String admission(boolean pausable) {
        return pausable ? "isAdmittedAndUnpaused" : "isAdmitted";
    }

    /**
     * Adds the layer that reports each run of a phase or a serial system, as the runtime does for the others. It shares
     * the head of the {@code if} or the loop around it.
     */
    void addTo(List<Layer> layers) {
        if (!areOn() || (member instanceof SystemMethod system && system.isOffThread())) {
            return;
        }
        CodeBlock enter = CodeBlock.of("$L.enter()", field());
        CodeBlock end = CodeBlock.of("$L.end()", field());
        int last = layers.size() - 1;
        Layer outer = last < 0 ? null : layers.get(last);
        if (outer instanceof Layer.Loop loop) {
            CodeBlock test = CodeBlock.of("$L && $L", loop.test(), enter);
            layers.set(last, new Layer.Loop(loop.start(), test, end, loop.needs(), loop.first()));
            return;
        }
        if (outer instanceof Layer.Check check) {
            CodeBlock test = check.test().equals(CodeBlock.of("$L.$L()", field(), admission(false)))
                    ? CodeBlock.of("$L.begin()", field())
                    : CodeBlock.of("$L && $L", check.test(), enter);
            layers.set(last, check.testing(test));
        } else {
            layers.add(run -> Fragment.join(Fragment.line("$L", enter), run));
        }
        layers.add(run -> Fragment.join(run, Fragment.line("$L", end)));
    }
}
