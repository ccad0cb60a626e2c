package dev.tactus.benchmarks.page;

import java.util.Locale;

/** One part's results in Markdown. */
public final class Table {
    private Table() {}

    public static String of(Results results) {
        StringBuilder table = new StringBuilder(row("Work", "Contender", "Time", "Ratio", "Bytes"));
        table.append(row("---", "---", "---:", "---:", "---:"));
        for (Contest contest : results.contests) {
            for (String contender : contest.rounds().keySet()) {
                boolean first = contender.equals(contest.baseline());
                double bytes = contest.bytes(contender).mean();
                table.append(row(
                        first ? contest.work() : "",
                        Labels.of(contender),
                        contest.time(contender).asTime(),
                        first ? "1" : ratio(contest, contender),
                        Double.isNaN(bytes) ? "" : String.format(Locale.ROOT, "%,.0f", bytes)));
            }
        }
        return table + "\n" + results.conditions + "\n";
    }

    private static String ratio(Contest contest, String contender) {
        Estimate best = contest.ratioAtBest(contender, contest.baseline());
        return contest.ratio(contender, contest.baseline()).asRatio()
                + (Double.isNaN(best.mean()) ? "" : " (" + best.asRatio() + ")");
    }

    static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
