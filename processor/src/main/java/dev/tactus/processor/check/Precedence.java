package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells the parts of a plan's order that something declares from those that would change with the list. */
final class Precedence {
    /**
     * A member among its siblings.
     *
     * @param slot odd for a phase that its parent's pipeline lists, and even for the gaps around those
     * @param step the same for the systems of one section
     * @param after the numbers of the siblings that it must follow, directly or through others
     */
    private record Node(List<Member> path, int number, int slot, int step, BitSet after) {}

    private final Map<Member, Node> nodes = new LinkedHashMap<>();

    Precedence(Plan plan) {
        plan.groups().forEach(group -> add(group.steps(), List.of(), List.of()));
        Map<Member, List<Node>> direct = new HashMap<>();
        for (Ordering ordering : plan.orderings()) {
            List<Member> pair = siblings(ordering.first(), ordering.second());
            direct.computeIfAbsent(pair.get(1), unused -> new ArrayList<>()).add(node(pair.get(0)));
        }
        nodes.forEach((member, node) -> direct.getOrDefault(member, List.of()).forEach(earlier -> {
            node.after().set(earlier.number());
            node.after().or(earlier.after());
        }));
    }

    private void add(List<Step> steps, List<Member> ancestors, List<ClassName> pipeline) {
        int gap = 0;
        for (int i = 0; i < steps.size(); i++) {
            for (Member member : steps.get(i).own()) {
                boolean listed = member instanceof PhaseNode && pipeline.contains(member.type());
                List<Member> path =
                        Stream.concat(ancestors.stream(), Stream.of(member)).toList();
                nodes.put(member, new Node(path, nodes.size(), listed ? gap + 1 : gap, i, new BitSet()));
                gap += listed ? 2 : 0;
                if (member instanceof PhaseNode phase) {
                    add(steps.get(i).steps(), path, phase.pipeline());
                }
            }
        }
    }

    /** Whether no constraint, pipeline or priority is why {@code first} runs before {@code second}. */
    boolean restsOnTheList(Member first, Member second) {
        List<Member> pair = siblings(first, second);
        Node earlier = node(pair.get(0));
        Node later = node(pair.get(1));
        return earlier.slot() == later.slot()
                && earlier.step() != later.step()
                && pair.get(0).traits().priority() == pair.get(1).traits().priority()
                && !later.after().get(earlier.number());
    }

    /** The two children of their nearest common parent. */
    private List<Member> siblings(Member first, Member second) {
        Iterator<Member> towardSecond = node(second).path().iterator();
        for (Member towardFirst : node(first).path()) {
            Member other = towardSecond.next();
            if (!towardFirst.equals(other)) {
                return List.of(towardFirst, other);
            }
        }
        throw new IllegalArgumentException(first + " holds " + second);
    }

    private Node node(Member member) {
        return requireNonNull(nodes.get(member));
    }
}
