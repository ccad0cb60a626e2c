package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Host;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.trait.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a timer adds for the systems of a {@code SteppingHost}, which may have a step of their own and blend. */
record HostSteps(Context context) {
    /** Whether this is the entry method of such a system, beneath a timer. */
    boolean appliesTo(Position position) {
        return mayBlend(position.member())
                && position.path().stream().anyMatch(member -> member.traits().timer() != null);
    }

    private boolean mayBlend(Member member) {
        Host host = context.schedule().host();
        return host != null
                && host.stepping()
                && member instanceof SystemMethod system
                && system.hostedEntry().isPresent();
    }

    private String field(Member system) {
        return context.names().field(system, "");
    }

    /** Leaves out the entry method where the host has run a step in its place. */
    Fragment unlessStepped(Position position, Fragment call) {
        return appliesTo(position) ? call.inside(CodeBlock.of("if (!$L.ranStep())", field(position.member()))) : call;
    }

    /** The blends that follow each pass of a member's fixed step. A system that gets none is refused if it needs one. */
    Optional<Layer> blends(Position timed, List<Step> steps, Scope outside) {
        boolean isOnlyTimer = timed.member().traits().timer() instanceof Timer.FixedStep && !timed.isBeneathTimer();
        List<Fragment> blends = isOnlyTimer ? blendsIn(timed, outside, timed.member(), steps, List.of()) : List.of();
        return blends.isEmpty() ? Optional.empty() : Optional.of(pass -> Fragment.join(pass, Fragment.join(blends)));
    }

    /** A blend is under the toggles and states between the timer and its system. A condition is asked only in steps. */
    private List<Fragment> blendsIn(
            Position timed, Scope outside, Member member, List<Step> steps, List<CodeBlock> tests) {
        List<Fragment> blends = new ArrayList<>();
        if (mayBlend(member) && member.queuedEvent() == null) {
            blends.add(blend(new Timers(context, timed), outside, member, tests));
        }
        for (Step step : steps) {
            Member child = step.own().get(0);
            if (child.traits().timer() == null && child.traits().conditions().isEmpty()) {
                List<CodeBlock> inner = new ArrayList<>(tests);
                inner.addAll(new Switches(context, child).tests(timed.isInEvent()));
                blends.addAll(blendsIn(timed, outside, child, step.steps(), inner));
            }
        }
        return blends;
    }

    private Fragment blend(Timers timers, Scope outside, Member system, List<CodeBlock> tests) {
        Statement setUp = Statement.line("$L.blendsAfter($L)", field(system), timers.field());
        Fragment call = Fragment.line(
                "$L.blend($L)", field(system), timers.onClock(outside).time().code());
        return Fragment.join(
                Fragment.declaring(new Declaration.SetUp(setUp)),
                tests.isEmpty() ? call : call.inside(CodeBlock.of("if ($L)", CodeBlock.join(tests, " &&$W"))));
    }
}
