package dev.tactus.processor.order;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Explains a loop: a row for each edge with the declaration that made it, and a line for each phase that lifts one. */
final class CycleMessage {
    private CycleMessage() {}

    static Problem of(Parent parent, Siblings siblings, List<Siblings.Edge> found) {
        // Start on a line that the user wrote, since the error stands there.
        List<Siblings.Edge> loop = new ArrayList<>(found);
        Collections.rotate(
                loop,
                -IntStream.range(0, loop.size())
                        .filter(i -> found.get(i).ordering().isWritten())
                        .findFirst()
                        .orElse(0));
        List<Ordering> rows = loop.stream().map(Siblings.Edge::ordering).toList();

        boolean systemsOnly = loop.stream().allMatch(edge -> siblings.member(edge.first()) instanceof SystemMethod);
        StringBuilder text = new StringBuilder("These %s in %s wait for each other:\n"
                .formatted(systemsOnly ? "systems" : "systems and phases", parent.name()));
        String row =
                "  %-" + width(rows, Ordering::second) + "s runs after %-" + width(rows, Ordering::first) + "s  (%s)\n";
        rows.forEach(ordering -> text.append(
                String.format(row, ordering.second().name(), ordering.first().name(), ordering.declaration())));
        for (int i = 0; i < loop.size(); i++) {
            text.append(lifting(
                    siblings.member(loop.get(i).first()),
                    rows.get(i).first(),
                    rows.get((i + 1) % rows.size()).second()));
        }
        long written = rows.stream().filter(Ordering::isWritten).count();
        String fix;
        if (systemsOnly && written == rows.size()) {
            fix = "Remove one of these constraints.";
        } else if (written == 0) {
            fix = "Move each @Synchronize system into the phase of its @Parallel systems, or a later one.";
        } else {
            fix = "Remove " + (written == 1 ? "the " + rows.get(0).declaration() : "one of these constraints")
                    + (systemsOnly ? "." : ", or move a system to another phase.");
        }
        Site site = rows.stream()
                .filter(ordering ->
                        ordering.isWritten() || (written == 0 && ordering.origin() == Ordering.Origin.SYNCHRONIZE))
                .findFirst()
                .orElse(rows.get(0))
                .site();
        return new Problem(Tag.CYCLE, site, text.toString(), fix);
    }

    private static int width(List<Ordering> rows, Function<Ordering, Member> column) {
        return rows.stream()
                .mapToInt(ordering -> column.apply(ordering).name().length())
                .max()
                .orElseThrow();
    }

    /** The loop comes into a sibling at one member and leaves it at another. */
    private static String lifting(Member block, Member in, Member out) {
        if (in.equals(out)) {
            return in.equals(block)
                    ? ""
                    : "  %s is in %s, which runs as one block.\n".formatted(in.name(), block.name());
        }
        if (in.equals(block) || out.equals(block)) {
            return "  %s is in %s, which runs as one block.\n"
                    .formatted((in.equals(block) ? out : in).name(), block.name());
        }
        return "  %s and %s are both in %s, which runs as one block.\n".formatted(in.name(), out.name(), block.name());
    }
}
