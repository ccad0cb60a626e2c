package dev.tactus.processor.order;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The children of one parent, numbered by priority and then insertion, and the orderings lifted to them. */
final class Siblings {
    /** That child {@code first} runs before child {@code second}, because of members that are them or inside them. */
    record Edge(int first, int second, Ordering ordering) {}

    private final List<Member> members;
    private final Map<Member, Integer> numbers = new HashMap<>();
    private final List<List<Edge>> out = new ArrayList<>();
    private final List<List<Edge>> in = new ArrayList<>();

    Siblings(List<Member> inserted) {
        members = inserted.stream()
                .sorted(Comparator.comparingInt(member -> member.traits().priority()))
                .toList();
        for (Member member : members) {
            numbers.put(member, numbers.size());
            out.add(new ArrayList<>());
            in.add(new ArrayList<>());
        }
    }

    /** Gives each ordering to the two children of its members' nearest common parent. */
    static Map<Parent, Siblings> lift(Tree tree, List<Ordering> orderings, Function<Parent, Siblings> siblingsOf) {
        Map<Parent, Siblings> lifted = new HashMap<>();
        for (Ordering ordering : orderings) {
            int depth = tree.sharedDepth(ordering.first(), ordering.second());
            Member first = tree.at(depth, ordering.first());
            lifted.computeIfAbsent(tree.parent(first), siblingsOf)
                    .add(first, tree.at(depth, ordering.second()), ordering);
        }
        return lifted;
    }

    private void add(Member first, Member second, Ordering ordering) {
        Edge edge = new Edge(number(first), number(second), ordering);
        out.get(edge.first()).add(edge);
        in.get(edge.second()).add(edge);
    }

    int size() {
        return members.size();
    }

    Member member(int number) {
        return members.get(number);
    }

    int number(Member member) {
        return requireNonNull(numbers.get(member));
    }

    /** The edges to those that run after this child. */
    List<Edge> out(int number) {
        return out.get(number);
    }

    /** The edges from those that run before this child. */
    List<Edge> in(int number) {
        return in.get(number);
    }
}
