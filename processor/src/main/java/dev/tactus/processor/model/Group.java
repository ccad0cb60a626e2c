package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tree of steps, and what makes it run. */
public record Group(Trigger trigger, List<Step> steps) {
    public Stream<Member> members() {
        return steps.stream().flatMap(Step::members);
    }

    public Stream<SystemMethod> systems() {
        return steps.stream().flatMap(Step::systems);
    }

    /** The event that one of its members handles: that of its queue, or else the group's. */
    public @Nullable ClassName eventOf(Member member) {
        return member.queuedEvent() != null ? member.queuedEvent() : trigger.event();
    }

    /** Calls the visitor with each step and the phases around it, outermost first. */
    public void walk(BiConsumer<Step, List<PhaseNode>> visitor) {
        walk(steps, List.of(), visitor);
    }

    private static void walk(List<Step> steps, List<PhaseNode> ancestors, BiConsumer<Step, List<PhaseNode>> visitor) {
        for (Step step : steps) {
            visitor.accept(step, ancestors);
            if (step instanceof Step.Block block) {
                walk(block.steps(), block.path(ancestors), visitor);
            }
        }
    }
}
