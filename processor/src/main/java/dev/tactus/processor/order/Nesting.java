package dev.tactus.processor.order;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows parents upwards while they may still loop, dangle or go too deep, and cuts off those that do. */
record Nesting(Map<Member, Parent> parents, Problems problems) {
    /** The member and the phases above it, until a trigger, a phase with no place, or one that came before. */
    Set<Member> ancestry(Member member) {
        Set<Member> ancestry = new LinkedHashSet<>();
        Member next = member;
        while (ancestry.add(next) && parents.get(next) instanceof PhaseNode phase) {
            next = phase;
        }
        return ancestry;
    }

    /** Removes what hangs from a phase with no place, from phases that hold each other, or too far down. */
    void dropRootless() {
        Set<Member> rootless = new HashSet<>();
        Set<Member> rooted = new HashSet<>();
        for (Member member : parents.keySet()) {
            if (!(member instanceof PhaseNode phase)) {
                continue;
            }
            List<Member> ancestry = List.copyOf(ancestry(phase));
            Parent top = parents.get(ancestry.get(ancestry.size() - 1));
            if (phase.equals(top) && rootless.add(phase)) {
                reportNesting(phase, ancestry);
                rootless.addAll(ancestry);
            } else if (top instanceof Trigger && ancestry.size() <= Limits.DEPTH) {
                rooted.add(phase);
            } else if (top instanceof Trigger && ancestry.size() == Limits.DEPTH + 1) {
                problems.accept(Limits.passed(
                                siteOfPlace(phase),
                                "The phase %s is nested %d deep".formatted(phase.name(), ancestry.size()),
                                Limits.DEPTH,
                                "Put some of the phases above it side by side, in a @Pipeline.")
                        .about("depth"));
            }
        }
        parents.entrySet()
                .removeIf(entry -> entry.getKey() instanceof PhaseNode
                        ? !rooted.contains(entry.getKey())
                        : entry.getValue() instanceof PhaseNode parent && !rooted.contains(parent));
    }

    private Site siteOfPlace(PhaseNode phase) {
        if (parents.get(phase) instanceof PhaseNode parent && parent.pipeline().contains(phase.type())) {
            return parent.pipelineSite();
        }
        return phase.traits().place().isGiven() ? phase.traits().place().site() : phase.site();
    }

    private void reportNesting(PhaseNode phase, List<Member> loop) {
        problems.accept(Tag.CYCLE
                .at(siteOfPlace(phase))
                .cause(
                        "The phase %s is inside itself: %s is in %s.",
                        phase, loop.stream().map(Member::name).collect(joining(" is in ")), phase)
                .fix("Give one of these another parent."));
    }
}
