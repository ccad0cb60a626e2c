package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Keeps the problems of those values and calls that a plan uses. What an excluded system lacks is no mistake. */
final class UsedProblems {
    private UsedProblems() {}

    /** Each of {@code candidates} has a {@link Problem#part}. */
    static void select(Plan plan, List<Problem> candidates, Problems problems) {
        // Two parameters may lack equal values, of which only one is used.
        IdentityHashMap<Problem.Part, Problem> ofMissing = new IdentityHashMap<>();
        Map<Problem.Part, List<Problem>> ofOthers = new HashMap<>();
        for (Problem problem : candidates) {
            if (problem.part() instanceof Value.Missing missing) {
                ofMissing.put(missing, problem);
            } else {
                ofOthers.computeIfAbsent(problem.part(), unused -> new ArrayList<>())
                        .add(problem);
            }
        }
        Map<String, List<Value.Missing>> byName = new LinkedHashMap<>();
        for (Problem.Part part :
                Stream.concat(plan.calls().map(Call::linkage), plan.values()).toList()) {
            if (part instanceof Value.Missing missing) {
                byName.computeIfAbsent(missing.name(), unused -> new ArrayList<>())
                        .add(missing);
            } else if (ofOthers.containsKey(part)) {
                ofOthers.remove(part).forEach(problems);
            }
        }
        IdentityHashMap<Value, UnaryOperator<String>> advice =
                byName.isEmpty() ? new IdentityHashMap<>() : EventAdvice.of(plan);
        for (List<Value.Missing> uses : byName.values()) {
            Problem first = requireNonNull(ofMissing.get(uses.get(0)));
            String fix = advice.getOrDefault(uses.get(0), own -> own).apply(first.fix());
            List<Site> sites = uses.stream().map(Value.Missing::site).distinct().toList();
            int others = first.tag() == Tag.MISSING_RESOURCE ? sites.size() - 1 : 0;
            String count =
                    others == 1 ? " 1 other parameter lacks it too." : " " + others + " other parameters lack it too.";
            problems.accept(first.reworded(first.cause() + (others == 0 ? "" : count), fix)
                    .orAt(sites));
        }
    }
}
