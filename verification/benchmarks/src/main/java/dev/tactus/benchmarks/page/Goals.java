package dev.tactus.benchmarks.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The project's goals for speed, and the table that holds the results against them. */
final class Goals {
    private static final List<String> LIBRARIES = List.of("ashley", "artemis", "fleks");
    private static final List<String> POOLS = List.of("forkJoin", "parallelStream");

    private Goals() {}

    static List<Goal> all() {
        List<Goal> goals = new ArrayList<>();
        goals.add(Goal.nanosOver("10 systems", "tactus", 10, "byHand"));
        for (String work : List.of("100 systems", "1,000 systems")) {
            goals.add(Goal.ratioAtMost(work, 1.05, "byHand"));
            goals.add(Goal.faster(work, 20, LIBRARIES));
        }
        goals.add(Goal.ratioAtMost("100 toggled systems", 1.05, "byHand"));
        goals.add(Goal.ratioAtMost("1,000 toggled systems", 1.05, "byHand"));
        for (String pace : List.of("hot", "60 Hz")) {
            goals.add(Goal.faster("68 systems, " + pace, 1, LIBRARIES));
        }
        for (String pace : List.of("hot", "60 Hz")) {
            goals.add(Goal.shareOfSpeedUp("4,096 fighters, " + pace, 0.92, "twoPlainThreads"));
            goals.add(Goal.faster("4,096 fighters, " + pace, 1, POOLS));
            for (int fighters : List.of(512, 64, 8)) {
                goals.add(Goal.ratioAtMost(fighters + " fighters, " + pace, 1.05, "serial"));
            }
        }
        goals.add(Goal.nanosOver("100 instrumented systems", "tactus", 100, "plain"));
        goals.add(Goal.nanosOver("1,000 instrumented systems", "tactus", 1000, "plain"));
        goals.add(Goal.ratioAtMost("1,000 members at HIGH", 2, "listLoop"));
        goals.add(Goal.ratioAtMost("1,000 members among a million", 1.2, "alone"));
        for (String spread : List.of("even", "random")) {
            goals.add(Goal.faster("a world of a million, " + spread, 50, List.of("timerOnEach")));
        }
        goals.add(Goal.nanosUnder("an empty section", 200));
        goals.add(Goal.nanosOver("one event, one handler", "tactus", 2, "directCall"));
        goals.add(Goal.nanosOver("one event, one handler", "tactusInAGameWithSections", 2, "directCall"));
        goals.add(Goal.faster("1,000 systems, cold JVM", 1, LIBRARIES));
        goals.add(Goal.ratioAtMost("javac, 1,000 systems", 1.3, "javacAlone"));
        goals.add(Goal.ratioAtMost("javac, 10,000 systems", 2, "javacAlone"));
        return goals;
    }

    static String table(Map<String, Contest> byWork) {
        StringBuilder table = new StringBuilder(Table.row("Work", "Goal", "Measured", "Verdict"));
        table.append(Table.row("---", "---", "---", "---"));
        for (Goal goal : all()) {
            Contest contest = byWork.get(goal.work());
            if (contest == null) {
                table.append(Table.row(goal.work(), goal.text(), "", "not measured"));
            } else {
                Goal.Reading reading = goal.read().apply(contest);
                table.append(Table.row(goal.work(), goal.text(), reading.text(), reading.verdict()));
            }
        }
        return table.toString();
    }
}
