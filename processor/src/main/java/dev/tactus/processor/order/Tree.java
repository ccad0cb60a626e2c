package dev.tactus.processor.order;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Who holds whom. A member that could not be placed is not here. */
final class Tree {
    private final Map<Member, Parent> parents;
    private final Set<Member> insertion = new HashSet<>();
    private final Map<Parent, List<Member>> children = new HashMap<>();
    private final Map<PhaseNode, List<PhaseNode>> paths = new HashMap<>();
    private final Set<Trigger> triggers = new LinkedHashSet<>();

    /** Every chain of {@code parents} ends in a trigger. */
    Tree(Schedule schedule, Map<Member, Parent> parents) {
        this.parents = parents;
        Set<Member> listed = new HashSet<>(schedule.listed());
        // An unlisted phase stands where the first system inside it does, or else behind all that are listed.
        for (Member member : schedule.listed()) {
            if (member instanceof SystemMethod && has(member)) {
                for (Member ancestor : ancestors(member)) {
                    if (!insertion.contains(ancestor) && !listed.contains(ancestor)) {
                        insert(ancestor);
                    }
                }
            }
            insert(member);
        }
        schedule.phases().values().forEach(this::insert);
    }

    private void insert(Member member) {
        if (has(member) && insertion.add(member)) {
            children.computeIfAbsent(parent(member), unused -> new ArrayList<>())
                    .add(member);
            triggers.add(group(member));
        }
    }

    boolean has(Member member) {
        return parents.containsKey(member);
    }

    Parent parent(Member member) {
        return requireNonNull(parents.get(member));
    }

    /** In insertion order. */
    List<Member> children(Parent parent) {
        return children.getOrDefault(parent, List.of());
    }

    /** In order of first insertion. */
    Set<Trigger> triggers() {
        return triggers;
    }

    /** The phases around a member, outermost first. The children of a phase share one list. */
    List<PhaseNode> ancestors(Member member) {
        return parent(member) instanceof PhaseNode phase ? path(phase) : List.of();
    }

    private List<PhaseNode> path(PhaseNode phase) {
        List<PhaseNode> path = paths.get(phase);
        if (path == null) {
            path = Stream.concat(ancestors(phase).stream(), Stream.of(phase)).toList();
            paths.put(phase, path);
        }
        return path;
    }

    /** The member's ancestor at a depth, which is the member itself one below the last. */
    Member at(int depth, Member member) {
        List<PhaseNode> ancestors = ancestors(member);
        return depth < ancestors.size() ? ancestors.get(depth) : member;
    }

    boolean isInside(Member inner, Member outer) {
        return outer instanceof PhaseNode && at(ancestors(outer).size(), inner).equals(outer);
    }

    boolean areNested(Member one, Member other) {
        return isInside(one, other) || isInside(other, one);
    }

    /** The cause of a declaration's error, if it orders a member against one that it is nested with. */
    String whyUnordered(Member member, boolean after, Member target, String declaration) {
        String nesting = isInside(member, target) ? "holds it" : "it holds";
        return Wording.format(
                "%s cannot run %s %s, which %s (%s).",
                member, after ? "after" : "before", target, nesting, declaration);
    }

    /** How many ancestors two members have in common. */
    int sharedDepth(Member one, Member other) {
        List<PhaseNode> ofOne = ancestors(one);
        List<PhaseNode> ofOther = ancestors(other);
        // From the inside, since most orderings join members that are near each other.
        int depth = Math.min(ofOne.size(), ofOther.size());
        while (depth > 0 && !ofOne.get(depth - 1).equals(ofOther.get(depth - 1))) {
            depth--;
        }
        return depth;
    }

    Trigger group(Member member) {
        return (Trigger) parent(at(0, member));
    }
}
