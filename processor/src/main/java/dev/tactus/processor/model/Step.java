package dev.tactus.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One thing that its parent runs, in order. */
public sealed interface Step {
    /** Every system and phase in this step, in the order that they are reached. */
    default Stream<Member> members() {
        // Gathered by hand: a stream within a stream for each level would fill the stack.
        List<Member> members = new ArrayList<>();
        addTo(members);
        return members.stream();
    }

    private void addTo(List<Member> members) {
        members.addAll(own());
        for (Step step : steps()) {
            step.addTo(members);
        }
    }

    /** What the step itself is: its system, the systems of its section, or its phase without what that holds. */
    List<? extends Member> own();

    /** What it holds, which is nothing unless it is a phase. */
    default List<Step> steps() {
        return List.of();
    }

    default Stream<SystemMethod> systems() {
        return members().filter(SystemMethod.class::isInstance).map(SystemMethod.class::cast);
    }

    /** Whether an {@code @Around} of a phase above it wraps it. */
    default boolean isWrappable() {
        return this instanceof Single single && single.system().mode() != SystemMethod.Mode.OVERLAPPED;
    }

    /** A system that is not parallel. */
    record Single(SystemMethod system) implements Step {
        @Override
        public List<SystemMethod> own() {
            return List.of(system);
        }
    }

    /** Parallel systems that run at once. */
    record Section(List<SystemMethod> parallel) implements Step {
        @Override
        public List<SystemMethod> own() {
            return parallel;
        }
    }

    /** A phase and what it holds, which may be nothing. */
    record Block(PhaseNode phase, List<Step> steps) implements Step {
        @Override
        public List<PhaseNode> own() {
            return List.of(phase);
        }

        /** The phases around what it holds, given those around itself. */
        public List<PhaseNode> path(List<PhaseNode> ancestors) {
            return Stream.concat(ancestors.stream(), Stream.of(phase)).toList();
        }
    }
}
