package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Chain;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The orderings that nobody writes: those of pipelines, of listed phases and of {@code @Synchronize}. */
final class ImpliedOrderings {
    private ImpliedOrderings() {}

    /** Every pair of a pipeline is ordered, so that a cycle through one shows a single step. */
    static List<Ordering> ofPipelines(Schedule schedule, Tree tree) {
        List<Ordering> orderings = new ArrayList<>();
        for (PhaseNode phase : schedule.phases().values()) {
            List<PhaseNode> listed = listedChildren(schedule, tree, phase);
            String declaration = "@Pipeline on " + phase.name();
            for (int second = 1; second < listed.size(); second++) {
                for (PhaseNode first : listed.subList(0, second)) {
                    orderings.add(new Ordering(
                            first, listed.get(second), Ordering.Origin.PIPELINE, declaration, phase.pipelineSite()));
                }
            }
        }
        return orderings;
    }

    static List<PhaseNode> listedChildren(Schedule schedule, Tree tree, PhaseNode phase) {
        return phase.pipeline().stream()
                .map(schedule::phase)
                .filter(child -> tree.has(child) && tree.parent(child).equals(phase))
                .toList();
    }

    static List<Ordering> ofListedPhases(Schedule schedule, Placer.Placement placement) {
        List<Ordering> orderings = new ArrayList<>();
        List<Parent> parents = new ArrayList<>(placement.tree().triggers());
        parents.add(schedule.phase(schedule.frame()));
        for (Parent parent : parents) {
            List<Member> phases = placement.tree().children(parent).stream()
                    .filter(placement.inListOrder()::contains)
                    .toList();
            String declaration = parent instanceof Trigger
                    ? "phases of " + parent.name() + " run in list order"
                    : "phases listed in @Schedule run in that order";
            Site site = schedule.root().site();
            for (int i = 1; i < phases.size(); i++) {
                orderings.add(new Ordering(phases.get(i - 1), phases.get(i), Ordering.Origin.LIST, declaration, site));
            }
        }
        return orderings;
    }

    static List<Ordering> ofSynchronize(Schedule schedule, Tree tree, Problems problems) {
        Map<ClassName, Targets> parallel = schedule.systems()
                .filter(system -> system.mode() == SystemMethod.Mode.PARALLEL)
                .collect(Collectors.groupingBy(
                        SystemMethod::type,
                        Collectors.collectingAndThen(Collectors.toList(), systems -> Targets.of(systems, tree))));
        Map<ClassName, Chain> chains =
                schedule.chains().stream().collect(Collectors.toMap(Chain::owner, chain -> chain, (one, other) -> one));
        List<Ordering> orderings = new ArrayList<>();
        for (SystemMethod commit : schedule.systems()
                .filter(system -> system.mode() == SystemMethod.Mode.SYNCHRONIZE)
                .toList()) {
            if (orderings.size() > Limits.ORDERINGS) {
                problems.accept(Limits.passed(
                        commit.modeSite(),
                        "@Synchronize orders too many pairs of systems in " + Wording.name(commit.type()),
                        Limits.ORDERINGS,
                        "Split the class."));
                return List.of();
            }
            Targets computes = parallel.get(commit.type());
            String declaration = "@Synchronize on " + commit.name();
            if (computes == null) {
                problems.accept(Tag.UNKNOWN_TARGET
                        .at(commit.modeSite())
                        .cause("%s has nothing to commit: %s has no @Parallel system.", declaration, commit.type())
                        .fix("Add @Parallel to the system that computes, or remove @Synchronize.")
                        .about("parallel systems of " + commit.type().canonicalName()));
            } else if (tree.has(commit) && computes.arePlaced()) {
                List<Member> near = computes.in(tree.group(commit)).stream()
                        .flatMap(List::stream)
                        .toList();
                stagesBefore(commit, near, chains.get(commit.type()))
                        .forEach(compute -> orderings.add(new Ordering(
                                compute, commit, Ordering.Origin.SYNCHRONIZE, declaration, commit.modeSite())));
                if (near.isEmpty()) {
                    Member far = computes.all().get(0);
                    problems.accept(Tag.CROSS_GROUP
                            .at(commit.modeSite())
                            .cause(
                                    "%s runs in %s, but %s, whose work it commits, runs in %s.",
                                    commit, tree.group(commit), far, tree.group(far))
                            .fix("Put the @Phase or @RunOn on their class, so that both have it."));
                }
            }
        }
        return orderings;
    }

    /** In a chain, a commit is for the stages above it. One that has none is left to be reported as a cycle. */
    private static List<Member> stagesBefore(SystemMethod commit, List<Member> computes, @Nullable Chain chain) {
        if (chain == null) {
            return computes;
        }
        Set<Member> above = chain.links().stream()
                .takeWhile(link -> !link.contains(commit))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        List<Member> stages = computes.stream().filter(above::contains).toList();
        return stages.isEmpty() ? computes : stages;
    }
}
