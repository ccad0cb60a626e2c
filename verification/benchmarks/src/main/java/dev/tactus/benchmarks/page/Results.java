package dev.tactus.benchmarks.page;

import dev.tactus.benchmarks.suite.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that one run of a part measured, and under what conditions. */
public final class Results {
    final String conditions;
    final List<Contest> contests;

    private Results(String conditions, List<Contest> contests) {
        this.conditions = conditions;
        this.contests = contests;
    }

    /** Collects samples. Each work's baseline must come first. */
    public static final class Builder {
        private final Map<String, Contest> contests = new LinkedHashMap<>();

        public Builder add(String work, Sample sample) {
            contests.computeIfAbsent(work, key -> new Contest(work, new LinkedHashMap<>()))
                    .rounds()
                    .computeIfAbsent(sample.contender(), key -> new ArrayList<>())
                    .add(sample);
            return this;
        }

        public Results build(String conditions) {
            return new Results(conditions, List.copyOf(contests.values()));
        }
    }

    /** The conditions, and then a line for each sample: its work and its fields, between tabs. */
    String toText() {
        StringBuilder text = new StringBuilder(conditions + "\n");
        for (Contest contest : contests) {
            contest.rounds().values().stream()
                    .flatMap(List::stream)
                    .forEach(sample -> text.append(contest.work() + "\t" + sample.toLine() + "\n"));
        }
        return text.toString();
    }

    static Results parse(List<String> lines) {
        Builder builder = new Builder();
        for (String line : lines.subList(1, lines.size())) {
            int tab = line.indexOf('\t');
            Sample sample = Sample.parse(line.substring(tab + 1));
            builder.add(line.substring(0, tab), sample);
        }
        return builder.build(lines.get(0));
    }
}
