package dev.tactus.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One thing that its parent runs, in order. */
public sealed interface Step {
    /** Every system and phase in this step, in the order that they are reached. */
    Stream<Member> members();

    default Stream<SystemMethod> systems() {
        return members().filter(SystemMethod.class::isInstance).map(SystemMethod.class::cast);
    }

    /** A system that is not parallel. */
    record Single(SystemMethod system) implements Step {
        @Override
        public Stream<Member> members() {
            return Stream.of(system);
        }
    }

    /** Parallel systems that run at once. */
    record Section(List<SystemMethod> parallel) implements Step {
        @Override
        public Stream<Member> members() {
            return parallel.stream().map(Member.class::cast);
        }
    }

    /** A phase and what it holds, which may be nothing. */
    record Block(PhaseNode phase, List<Step> steps) implements Step {
        @Override
        public Stream<Member> members() {
            // Gathered by hand: a stream within a stream for each level would fill the stack.
            List<Member> members = new ArrayList<>();
            addTo(members);
            return members.stream();
        }

        private void addTo(List<Member> members) {
            members.add(phase);
            for (Step step : steps) {
                if (step instanceof Block block) {
                    block.addTo(members);
                } else if (step instanceof Section section) {
                    members.addAll(section.parallel());
                } else {
                    members.add(((Single) step).system());
                }
            }
        }
    }
}
