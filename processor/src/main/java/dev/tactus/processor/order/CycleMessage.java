package dev.tactus.processor.order;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains a cycle: a row for each edge with the declaration that made it, and a line for each phase that lifts one. */
final class CycleMessage {
    private final Siblings siblings;
    private final List<Siblings.Edge> cycle;
    private final List<Ordering> rows;
    private final Map<String, Set<Member>> namesakes;

    private CycleMessage(Siblings siblings, List<Siblings.Edge> cycle) {
        this.siblings = siblings;
        this.cycle = cycle;
        this.rows = cycle.stream().map(Siblings.Edge::ordering).toList();
        this.namesakes = rows.stream()
                .flatMap(row -> Stream.of(row.first(), row.second()))
                .collect(Collectors.groupingBy(Member::name, Collectors.toSet()));
    }

    static Problem of(Parent parent, Siblings siblings, List<Siblings.Edge> found) {
        // Start on a line that the user wrote, since the error stands there.
        List<Siblings.Edge> cycle = new ArrayList<>(found);
        Collections.rotate(
                cycle,
                -IntStream.range(0, cycle.size())
                        .filter(i -> found.get(i).ordering().isWritten())
                        .findFirst()
                        .orElse(0));
        return new CycleMessage(siblings, cycle).in(parent);
    }

    private Problem in(Parent parent) {
        boolean systemsOnly = cycle.stream().allMatch(edge -> siblings.member(edge.first()) instanceof SystemMethod);
        StringBuilder text = new StringBuilder("These %s in %s wait for each other:\n"
                .formatted(systemsOnly ? "systems" : "systems and phases", parent.name()));
        String row = "  %-" + width(Ordering::second) + "s runs after %-" + width(Ordering::first) + "s  (%s)\n";
        rows.forEach(ordering -> text.append(
                String.format(row, name(ordering.second()), name(ordering.first()), ordering.declaration())));
        for (int i = 0; i < cycle.size(); i++) {
            text.append(lifting(
                    siblings.member(cycle.get(i).first()),
                    rows.get(i).first(),
                    rows.get((i + 1) % rows.size()).second()));
        }
        // What was written comes first, and then @Synchronize: those are what one would change.
        List<Site> sites = rows.stream()
                .sorted(Comparator.comparing(
                        ordering -> ordering.isWritten() ? Ordering.Origin.AFTER : ordering.origin()))
                .map(Ordering::site)
                .toList();
        return Tag.CYCLE
                .at(sites.get(0))
                .cause(text.toString())
                .fix(fix(parent, systemsOnly))
                .orAt(sites);
    }

    private String fix(Parent parent, boolean systemsOnly) {
        long written = rows.stream().filter(Ordering::isWritten).count();
        if (written == 0) {
            return "Move each @Synchronize system into the phase of its @Parallel systems, or a later one.";
        }
        String constraints = written == 1 ? "the " + rows.get(0).declaration() : "one of these constraints";
        if (rows.stream().anyMatch(row -> FrameAdvice.drawsFirst(parent, row))) {
            return FrameAdvice.DRAW_LAST + " Or else remove " + constraints + ".";
        }
        if (rows.stream().anyMatch(row -> row.declaration().startsWith("@Chain "))) {
            return "A @Chain goes from top to bottom, so write what it holds in the order of running, or remove "
                    + constraints + ".";
        }
        return "Remove " + constraints + (systemsOnly ? "." : ", or move a system to another phase.");
    }

    /** With its package, if another in the cycle has the same name. */
    private String name(Member member) {
        return namesakes.getOrDefault(member.name(), Set.of()).size() > 1 ? member.id() : member.name();
    }

    private int width(Function<Ordering, Member> column) {
        return rows.stream()
                .mapToInt(ordering -> name(column.apply(ordering)).length())
                .max()
                .orElseThrow();
    }

    /** The cycle comes into a sibling at one member and leaves it at another. */
    private String lifting(Member block, Member in, Member out) {
        List<String> inside = Stream.of(in, out)
                .distinct()
                .filter(member -> !member.equals(block))
                .map(this::name)
                .toList();
        return inside.isEmpty()
                ? ""
                : "  %s %s in %s, which runs as one block.\n"
                        .formatted(Wording.list(inside), inside.size() == 1 ? "is" : "are both", name(block));
    }
}
