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
                        first
                                ? "1"
                                : contest.ratio(contender, contest.baseline()).asRatio(),
                        Double.isNaN(bytes) ? "" : String.format(Locale.ROOT, "%,.0f", bytes)));
            }
        }
        return table + "\n" + results.conditions + "\n";
    }

    static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
