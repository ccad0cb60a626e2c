package dev.tactus.processor.order;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who holds whom. A member that could not be placed is not here. */
final class Tree {
    private final Map<Member, Parent> parents;
    private final Set<Member> insertion = new HashSet<>();
    private final Map<Parent, List<Member>> children = new HashMap<>();
    private final Map<Member, List<Member>> paths = new HashMap<>();
    private final Set<Trigger> triggers = new LinkedHashSet<>();

    /** Every chain of {@code parents} ends in a trigger. */
    Tree(Schedule schedule, Map<Member, Parent> parents) {
        this.parents = parents;
        Set<Member> listed = new HashSet<>(schedule.listed());
        // An unlisted phase stands where the first system inside it does, or else behind all that are listed.
        for (Member member : schedule.listed()) {
            if (member instanceof SystemMethod && has(member)) {
                for (Member ancestor : path(member)) {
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

    /** The member's ancestors, outermost first, and then itself. */
    List<Member> path(Member member) {
        List<Member> path = paths.get(member);
        if (path == null) {
            List<Member> found = new ArrayList<>(parent(member) instanceof PhaseNode phase ? path(phase) : List.of());
            found.add(member);
            path = Collections.unmodifiableList(found);
            paths.put(member, path);
        }
        return path;
    }

    Trigger group(Member member) {
        return (Trigger) parent(path(member).get(0));
    }
}
