package dev.tactus.processor.report;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.report.Diagram.Arrow;
import dev.tactus.processor.report.Diagram.Kind;
import dev.tactus.processor.report.Diagram.Meaning;
import dev.tactus.processor.report.Diagram.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws each system and each constraint of a plan. */
final class WholeDiagram {
    private final Plan plan;
    private final Set<Member> constrained = new HashSet<>();
    private final Map<Member, Shape> shapes = new HashMap<>();
    private final List<Shape> tops = new ArrayList<>();
    private final Map<List<Integer>, Arrow> arrows = new LinkedHashMap<>();
    private int numbers;

    /** What ran last in the group that is being drawn. */
    private List<Shape> previous = List.of();

    private WholeDiagram(Plan plan) {
        this.plan = plan;
    }

    static Diagram of(Plan plan, List<Link> links) {
        return new WholeDiagram(plan).drawAll(links);
    }

    private Diagram drawAll(List<Link> links) {
        List<Link> declared = new ArrayList<>();
        for (Link link : links) {
            if (link.example().origin() != Ordering.Origin.LIST) {
                declared.add(link);
                constrained.addAll(link.first());
                constrained.addAll(link.second());
            }
        }
        plan.groups().forEach(this::draw);
        declared.forEach(link -> join(shapesOf(link.first()), shapesOf(link.second()), Meaning.CONSTRAINT, tops));
        return new Diagram(tops, List.copyOf(arrows.values()));
    }

    private void draw(Group group) {
        previous = List.of();
        List<Shape> inside = draw(group.steps());
        if (group.trigger().isOnePhase()) {
            tops.addAll(inside);
        } else if (!inside.isEmpty()) {
            tops.add(new Shape(++numbers, Kind.BOX, Diagram.label(group), null, inside));
        }
    }

    private List<Shape> draw(List<Step> steps) {
        List<Shape> drawn = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.Block block) {
                PhaseNode phase = block.phase();
                List<Shape> inside = draw(block.steps());
                if (!inside.isEmpty()) {
                    drawn.add(shape(phase, Kind.BOX, inside));
                } else if (plan.live().contains(phase) || constrained.contains(phase)) {
                    runNext(List.of(shape(phase, Kind.EMPTY_PHASE, List.of())), drawn);
                }
            } else {
                runNext(
                        step.own().stream()
                                .map(system -> shape(system, Kind.SYSTEM, List.of()))
                                .toList(),
                        drawn);
            }
        }
        return drawn;
    }

    private Shape shape(Member member, Kind kind, List<Shape> children) {
        Shape shape = new Shape(++numbers, kind, Diagram.label(member), member, children);
        shapes.put(member, shape);
        return shape;
    }

    private void runNext(List<Shape> next, List<Shape> box) {
        join(previous, next, Meaning.NEXT, box);
        box.addAll(next);
        previous = next;
    }

    /** Many are joined to many through a junction, so that arrows add up and do not multiply. */
    private void join(List<Shape> from, List<Shape> to, Meaning meaning, List<Shape> box) {
        if (from.size() > 1 && to.size() > 1) {
            List<Shape> junction = List.of(new Shape(++numbers, Kind.JUNCTION, List.of(), null, List.of()));
            box.addAll(junction);
            join(from, junction, meaning, box);
            join(junction, to, meaning, box);
            return;
        }
        for (Shape tail : from) {
            for (Shape head : to) {
                List<Integer> ends = List.of(tail.number(), head.number());
                Arrow old = arrows.get(ends);
                arrows.put(
                        ends, new Arrow(tail, head, old == null || old.meaning() == meaning ? meaning : Meaning.BOTH));
            }
        }
    }

    private List<Shape> shapesOf(List<Member> members) {
        return members.stream()
                .map(member -> requireNonNull(shapes.get(member)))
                .toList();
    }
}
