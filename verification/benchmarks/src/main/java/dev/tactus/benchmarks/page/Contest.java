package dev.tactus.benchmarks.page;

import dev.tactus.benchmarks.suite.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The samples of one piece of work. Contenders are compared within each round, so that slow drift cancels out.
 *
 * @param rounds for each contender, its sample from each round; the first contender is the baseline
 */
record Contest(String work, Map<String, List<Sample>> rounds) {
    String baseline() {
        return rounds.keySet().iterator().next();
    }

    Estimate time(String contender) {
        return Estimate.of(count(), round -> nanos(contender, round));
    }

    Estimate ratio(String contender, String other) {
        return Estimate.of(count(), round -> nanos(contender, round) / nanos(other, round));
    }

    /** The ratio of their best turns, in which the core was shared least. NaN if they took no turns. */
    Estimate ratioAtBest(String contender, String other) {
        return Estimate.of(
                count(),
                round -> samples(contender).get(round).quickest()
                        / samples(other).get(round).quickest());
    }

    Estimate difference(String contender, String other) {
        return Estimate.of(count(), round -> nanos(contender, round) - nanos(other, round));
    }

    Estimate bytes(String contender) {
        return Estimate.of(count(), round -> samples(contender).get(round).bytes());
    }

    String quickest(List<String> contenders) {
        return contenders.stream()
                .min(Comparator.comparingDouble(each -> time(each).mean()))
                .orElseThrow();
    }

    private int count() {
        return samples(baseline()).size();
    }

    private double nanos(String contender, int round) {
        return samples(contender).get(round).nanos();
    }

    private List<Sample> samples(String contender) {
        return Objects.requireNonNull(rounds.get(contender), () -> work + " has no contender " + contender + ".");
    }
}
