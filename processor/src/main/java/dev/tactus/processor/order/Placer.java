package dev.tactus.processor.order;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Constraint;
import dev.tactus.processor.model.trait.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each member its parent, by the first of the five rules of place that applies. */
final class Placer {
    /** The tree, and the phases that their event or the list put into a group, each of which follows the last. */
    record Placement(Tree tree, Set<Member> inListOrder) {}

    private final Schedule schedule;
    private final Problems problems;
    private final PhaseNode frame;
    private final Map<Member, Parent> parents = new LinkedHashMap<>();
    private final Map<Member, List<PhaseNode>> anchors = new HashMap<>();
    private final Set<Member> inListOrder = new HashSet<>();
    private final Nesting nesting;

    private Placer(Schedule schedule, Problems problems) {
        this.schedule = schedule;
        this.problems = problems;
        this.frame = schedule.phase(schedule.frame());
        this.nesting = new Nesting(parents, problems);
    }

    static Placement place(Schedule schedule, Problems problems) {
        return new Placer(schedule, problems).place();
    }

    private Placement place() {
        placeTop(Trigger.Kind.FRAME, frame.type());
        placeTop(Trigger.Kind.STARTUP, StandardPhases.STARTUP);
        placeTop(Trigger.Kind.SHUTDOWN, StandardPhases.SHUTDOWN);
        String fix = "Order systems with @After or @Priority, and keep phases for the stages that they share.";
        Optional<Problem> tooMany =
                Limits.check(schedule.root(), schedule.phases().size(), "phases", Limits.PHASES, fix);
        if (tooMany.isPresent()) {
            problems.accept(tooMany.get());
            return new Placement(new Tree(schedule, parents), inListOrder);
        }
        Set<PhaseNode> rivals = placeByPipelines();
        List<Member> rest = schedule.members()
                .filter(member -> !parents.containsKey(member) && !placeByAnnotation(member))
                .toList();
        List<Member> followers =
                rest.stream().filter(member -> !anchors(member).isEmpty()).toList();
        List<Member> loose =
                rest.stream().filter(member -> anchors(member).isEmpty()).toList();

        Set<Member> listed = new HashSet<>(schedule.listed());
        for (Member phase : loose) {
            if (phase instanceof PhaseNode && listed.contains(phase)) {
                placeInListOrder(phase, frame);
            } else if (phase instanceof PhaseNode && schedule.excluded().contains(phase)) {
                // It never runs, so any place will do.
                parents.put(phase, frame);
            } else if (phase instanceof PhaseNode && !rivals.contains(phase)) {
                reportUnplaced(phase);
            }
        }
        placeByAnchors(followers);
        PhaseNode update = schedule.phases().get(StandardPhases.UPDATE);
        PhaseNode home = update != null && nesting.ancestry(update).contains(frame) ? update : frame;
        loose.stream().filter(SystemMethod.class::isInstance).forEach(system -> parents.put(system, home));

        nesting.dropRootless();
        return new Placement(new Tree(schedule, parents), inListOrder);
    }

    private void placeTop(Trigger.Kind group, ClassName phase) {
        parents.put(schedule.phase(phase), new Trigger(group, phase));
    }

    /** Rule 1. Returns the pipelines that list a phase which another has, and so have an error already. */
    private Set<PhaseNode> placeByPipelines() {
        PhaseNode startup = schedule.phase(StandardPhases.STARTUP);
        // Start-up and the frame claim first, so that the error stands on the pipeline that was added to theirs.
        Set<PhaseNode> pipelines = new LinkedHashSet<>();
        Stream.concat(Stream.of(startup, frame), schedule.phases().values().stream())
                .forEach(phase -> collect(phase, pipelines));
        Set<PhaseNode> rivals = new HashSet<>();
        for (PhaseNode pipeline : pipelines) {
            for (ClassName child : pipeline.pipeline()) {
                Parent other = parents.putIfAbsent(schedule.phase(child), pipeline);
                if (other != null && rivals.add(pipeline)) {
                    problems.accept(Tag.CONFLICT
                            .at(pipeline.pipelineSite())
                            .cause(
                                    "The @Pipeline of %s lists %s, which %s already.",
                                    pipeline,
                                    child,
                                    other instanceof Trigger
                                            ? "is the top of " + other.name()
                                            : "is in the @Pipeline of " + other.name())
                            .fix(FrameAdvice.forRival(pipeline, other)));
                }
            }
        }
        return rivals;
    }

    private void collect(PhaseNode phase, Set<PhaseNode> pipelines) {
        if (pipelines.add(phase)) {
            for (ClassName child : phase.pipeline()) {
                collect(schedule.phase(child), pipelines);
            }
        }
    }

    /** Rules 2 and 3. */
    private boolean placeByAnnotation(Member member) {
        Place place = member.traits().place();
        if (place.phase() != null) {
            parents.put(member, schedule.phase(place.phase()));
        } else if (place.trigger() != null) {
            placeInListOrder(member, place.trigger());
        }
        return place.isGiven() || place.isRefused();
    }

    private void placeInListOrder(Member member, Parent parent) {
        parents.put(member, parent);
        if (member instanceof PhaseNode) {
            inListOrder.add(member);
        }
    }

    /** The phases that its constraints name, less those at the top of a group, which have no parent to share. */
    private List<PhaseNode> anchors(Member member) {
        return member.traits().constraints().isEmpty() ? List.of() : anchors.computeIfAbsent(member, this::findAnchors);
    }

    private List<PhaseNode> findAnchors(Member member) {
        return member.traits().constraints().stream()
                .filter(Constraint::namesPhase)
                .map(constraint -> schedule.phases().get(constraint.target()))
                .filter(phase -> phase != null && !phase.equals(member))
                .filter(phase -> !(parents.get(phase) instanceof Trigger trigger && trigger.isOnePhase()))
                .distinct()
                .toList();
    }

    /** Rule 4. An anchor may itself be waiting for this rule, so it repeats until nothing moves. */
    private void placeByAnchors(List<Member> followers) {
        List<Member> waiting = new ArrayList<>(followers);
        waiting.removeIf(SystemMethod.class::isInstance);
        while (!waiting.isEmpty()) {
            if (waiting.removeIf(this::followAnchor)) {
                continue;
            }
            // Phases that name only each other: one that is listed goes into the frame, and the others follow.
            List<Member> circular = waiting.stream().filter(this::isOwnAnchor).toList();
            Optional<Member> seed = schedule.listed().stream()
                    .filter(new HashSet<>(circular)::contains)
                    .findFirst();
            if (seed.isEmpty()) {
                circular.stream().findFirst().ifPresent(this::reportUnplaced);
                break;
            }
            placeInListOrder(seed.get(), frame);
            waiting.remove(seed.get());
        }
        followers.stream().filter(SystemMethod.class::isInstance).forEach(this::followAnchor);
        followers.stream().filter(this::hasRivalAnchors).toList().forEach(parents::remove);
    }

    private boolean followAnchor(Member member) {
        Optional<Parent> parent = anchors(member).stream()
                .map(parents::get)
                .filter(Objects::nonNull)
                .findFirst();
        parent.ifPresent(found -> parents.put(member, found));
        return parent.isPresent();
    }

    private boolean isOwnAnchor(Member member) {
        Set<Member> seen = new HashSet<>();
        Deque<Member> next = new ArrayDeque<>(anchors(member));
        while (!next.isEmpty()) {
            Member anchor = next.remove();
            if (seen.add(anchor)) {
                next.addAll(anchors(anchor));
            }
        }
        return seen.contains(member);
    }

    private boolean hasRivalAnchors(Member member) {
        List<PhaseNode> placed =
                anchors(member).stream().filter(parents::containsKey).toList();
        if (placed.stream().map(parents::get).distinct().count() < 2) {
            return false;
        }
        List<String> places = placed.stream()
                .map(anchor -> anchor.name() + " (in "
                        + requireNonNull(parents.get(anchor)).name() + ")")
                .toList();
        Constraint first = member.traits().constraints().stream()
                .filter(Constraint::namesPhase)
                .findFirst()
                .orElseThrow();
        problems.accept(Tag.UNPLACED
                .at(first.site())
                .cause("%s is ordered against %s, which have different parents.", member, places)
                .fix("Add @Phase to say where it goes."));
        return true;
    }

    private void reportUnplaced(Member phase) {
        problems.accept(UnplacedMessage.of(schedule, phase));
    }
}
