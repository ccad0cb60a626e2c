package dev.tactus.processor.report;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.report.Diagram.Arrow;
import dev.tactus.processor.report.Diagram.Kind;
import dev.tactus.processor.report.Diagram.Meaning;
import dev.tactus.processor.report.Diagram.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a plan that is too large to draw whole: systems that follow each other share a node, a line for each. */
final class FoldedDiagram {
    private static final List<String> NOTE =
            List.of("Folded to fit Mermaid.", "Constraints are left out.", "The HTML page has it all.");
    private static final int LONGEST_LINE = 200;

    private final Plan plan;
    private final int room;
    private final List<Arrow> arrows = new ArrayList<>();
    private int numbers;
    private @Nullable Shape previous;

    private FoldedDiagram(Plan plan, int room) {
        this.plan = plan;
        this.room = room;
    }

    /** {@code room} is the most groups, levels of phases, parts of a box and lines of a node. The rest is counted. */
    static Diagram of(Plan plan, int room) {
        return new FoldedDiagram(plan, room).draw();
    }

    private Diagram draw() {
        List<Shape> tops = new ArrayList<>(List.of(node(Kind.EMPTY_PHASE, NOTE)));
        List<Group> groups = plan.liveGroups();
        for (Group group : groups.subList(0, Math.min(room, groups.size()))) {
            previous = null;
            List<Shape> inside = draw(group.steps(), 0);
            tops.addAll(group.trigger().isOnePhase() ? inside : List.of(box(Diagram.label(group), inside)));
        }
        if (groups.size() > room) {
            tops.add(node(Kind.SYSTEM, List.of(more(groups.size() - room, "group"))));
        }
        return new Diagram(tops, arrows);
    }

    private List<Shape> draw(List<Step> all, int depth) {
        List<Step> steps = plan.live(all);
        List<Shape> drawn = new ArrayList<>();
        int start = 0;
        while (start < steps.size() && drawn.size() < room && depth <= room) {
            int end = start + 1;
            while (end < steps.size()
                    && steps.get(start) instanceof Step.Single
                    && steps.get(end) instanceof Step.Single) {
                end++;
            }
            drawn.add(
                    steps.get(start) instanceof Step.Block block
                            ? phase(block, depth)
                            : list(steps.subList(start, end)));
            start = end;
        }
        if (start < steps.size()) {
            int left = systems(steps.subList(start, steps.size())).size();
            drawn.add(runNext(Kind.SYSTEM, List.of(more(left, "system"))));
        }
        return drawn;
    }

    private Shape phase(Step.Block block, int depth) {
        List<String> label = Diagram.label(block.phase());
        List<Shape> inside = draw(block.steps(), depth + 1);
        return inside.isEmpty() ? runNext(Kind.EMPTY_PHASE, List.of(line(label))) : box(label, inside);
    }

    private Shape list(List<Step> steps) {
        List<SystemMethod> systems = systems(steps);
        List<String> lines = new ArrayList<>();
        systems.stream().limit(room).forEach(system -> lines.add(line(Diagram.label(system))));
        if (systems.size() > room) {
            lines.add(more(systems.size() - room, "system"));
        }
        return runNext(Kind.SYSTEM, lines);
    }

    private Shape runNext(Kind kind, List<String> label) {
        Shape next = node(kind, label);
        if (previous != null) {
            arrows.add(new Arrow(previous, next, Meaning.NEXT));
        }
        previous = next;
        return next;
    }

    private Shape node(Kind kind, List<String> label) {
        return new Shape(++numbers, kind, label, null, List.of());
    }

    private Shape box(List<String> label, List<Shape> inside) {
        return new Shape(++numbers, Kind.BOX, List.of(line(label)), null, inside);
    }

    private static List<SystemMethod> systems(List<Step> steps) {
        return steps.stream().flatMap(Step::systems).toList();
    }

    private static String line(List<String> label) {
        String line = String.join(", ", label);
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }

    private static String more(int count, String noun) {
        return Captions.count(count, "more " + noun);
    }
}
