package dev.tactus.benchmarks.page;

import java.util.List;
import java.util.function.Function;

/** A bound that Tactus is meant to keep on one piece of work. */
record Goal(String work, String text, Function<Contest, Reading> read) {
    private static final String TACTUS = "tactus";

    /** @param margin how far the mean is on the right side of the bound; negative on the wrong side */
    record Reading(String text, double margin, double error) {
        String verdict() {
            String verdict = margin >= 0 ? "met" : "**missed**";
            return Math.abs(margin) > error ? verdict : verdict + ", within the error";
        }
    }

    static Goal ratioAtMost(String work, double bound, String other) {
        return new Goal(work, "at most " + bound + "× " + Labels.of(other), contest -> {
            Estimate ratio = contest.ratio(TACTUS, other);
            return new Reading(ratio.asRatio() + "×", bound - ratio.mean(), ratio.error());
        });
    }

    static Goal nanosOver(String work, String contender, int bound, String other) {
        String who = contender.equals(TACTUS) ? "" : Labels.of(contender).replace("Tactus ", "") + ", ";
        return new Goal(work, who + "at most " + bound + " ns over " + Labels.of(other), contest -> {
            Estimate over = contest.difference(contender, other);
            return new Reading(over.asTime(), bound - over.mean(), over.error());
        });
    }

    static Goal nanosUnder(String work, int bound) {
        return new Goal(work, "under " + bound + " ns", contest -> {
            Estimate time = contest.time(TACTUS);
            return new Reading(time.asTime(), bound - time.mean(), time.error());
        });
    }

    static Goal faster(String work, int bound, List<String> peers) {
        return new Goal(
                work,
                bound == 1
                        ? "ahead of every peer"
                        : bound + "× as fast as " + (peers.size() == 1 ? Labels.of(peers.get(0)) : "the best peer"),
                contest -> {
                    String best = contest.quickest(peers);
                    Estimate ratio = contest.ratio(best, TACTUS);
                    return new Reading(
                            ratio.asRatio() + "× as fast as " + Labels.of(best), ratio.mean() - bound, ratio.error());
                });
    }

    /** Both speed-ups are over the same serial time, which therefore cancels out. */
    static Goal shareOfSpeedUp(String work, double bound, String other) {
        return new Goal(work, bound + " of the speed-up of " + Labels.of(other), contest -> {
            Estimate share = contest.ratio(other, TACTUS);
            return new Reading(share.asRatio(), share.mean() - bound, share.error());
        });
    }
}
