package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;

/** The calls that tell listeners what runs. In a schedule without {@code instrument}, each of them is nothing. */
record Probes(Context context, Member member) {
    /** Why a member is skipped: the runtime's {@code SkipReason}. */
    enum Reason {
        TOGGLE,
        STATE,
        CONDITION,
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
        return areOn()
                ? Fragment.declaring(
                        Declaration.Field.machinery(RuntimeTypes.PROBE, field(), "builder.probe($S)", member.id()))
                : Fragment.NOTHING;
    }

    /** A test that tells why its member is skipped. */
    CodeBlock told(Reason reason, CodeBlock test) {
        return areOn() ? CodeBlock.of("$L.passes($T.$L, $L)", field(), RuntimeTypes.SKIP_REASON, reason, test) : test;
    }

    /** Tells that a loop will not run at all, unless the test holds. */
    Fragment expect(Reason reason, CodeBlock test) {
        return Fragment.line("$L", told(reason, test)).onlyIf(areOn());
    }

    /** Tells of each run of a phase or a serial system. The runtime does so for the others. */
    Fragment around(Fragment run) {
        return areOn() && !(member instanceof SystemMethod system && system.isOffThread())
                ? Fragment.join(Fragment.line("$L.before()", field()), run, Fragment.line("$L.after()", field()))
                : run;
    }
}
