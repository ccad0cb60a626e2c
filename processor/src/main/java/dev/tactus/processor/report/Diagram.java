package dev.tactus.processor.report;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A plan as nested boxes and arrows, which DOT and Mermaid each spell in their own way. */
final class Diagram {
    /** How a shape looks. A phase with nothing drawn in it is a node like a system. */
    enum Kind {
        BOX,
        SYSTEM,
        EMPTY_PHASE,
        JUNCTION
    }

    /** {@code label} is a name and then its captions, a line each. Only a box has {@code children}. */
    record Shape(
            int number,
            Kind kind,
            List<String> label,
            @Nullable Member member,
            List<Shape> children) {}

    /** What an arrow says: that its head runs next, that a constraint puts it later, or both. */
    enum Meaning {
        NEXT,
        CONSTRAINT,
        BOTH
    }

    record Arrow(Shape from, Shape to, Meaning meaning) {}

    private final Plan plan;
    private final Set<Member> constrained = new HashSet<>();
    private final Map<Member, Shape> shapes = new HashMap<>();
    private final List<Shape> tops = new ArrayList<>();
    private final Map<List<Integer>, Arrow> arrows = new LinkedHashMap<>();
    private int numbers;

    /** What ran last in the group that is being drawn. */
    private List<Shape> previous = List.of();

    Diagram(Plan plan, List<Link> links) {
        this.plan = plan;
        List<Link> declared = new ArrayList<>();
        for (Link link : links) {
            if (link.example().origin() != Ordering.Origin.CHAIN) {
                declared.add(link);
                constrained.addAll(link.first());
                constrained.addAll(link.second());
            }
        }
        for (Group group : plan.groups()) {
            draw(group);
        }
        for (Link link : declared) {
            join(shapesOf(link.first()), shapesOf(link.second()), Meaning.CONSTRAINT, tops);
        }
    }

    List<Shape> tops() {
        return tops;
    }

    Iterable<Arrow> arrows() {
        return arrows.values();
    }

    private void draw(Group group) {
        previous = List.of();
        List<Shape> inside = draw(group.steps());
        if (group.trigger().isOnePhase()) {
            tops.addAll(inside);
        } else if (!inside.isEmpty()) {
            List<String> label = List.of(Wording.capitalize(group.trigger().name()));
            tops.add(new Shape(++numbers, Kind.BOX, label, null, inside));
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
            } else if (step instanceof Step.Section section) {
                List<Shape> together = new ArrayList<>();
                for (SystemMethod system : section.parallel()) {
                    together.add(shape(system, Kind.SYSTEM, List.of()));
                }
                runNext(together, drawn);
            } else {
                runNext(List.of(shape(((Step.Single) step).system(), Kind.SYSTEM, List.of())), drawn);
            }
        }
        return drawn;
    }

    private Shape shape(Member member, Kind kind, List<Shape> children) {
        List<String> label = Captions.all(member);
        label.add(0, member.name());
        Shape shape = new Shape(++numbers, kind, label, member, children);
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
        List<Shape> found = new ArrayList<>();
        for (Member member : members) {
            found.add(requireNonNull(shapes.get(member)));
        }
        return found;
    }
}
