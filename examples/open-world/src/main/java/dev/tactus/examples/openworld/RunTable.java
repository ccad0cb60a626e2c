package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts how often scripts ran in game mode, by level. */
final class RunTable {
    private final SortedMap<ProcessingLevel, Row> rows = new TreeMap<>();

    private static final class Row {
        final Set<String> scripts = new HashSet<>();
        long runs;
    }

    void count(String script, ProcessingLevel level) {
        Row row = rows.computeIfAbsent(level, key -> new Row());
        row.scripts.add(script);
        row.runs++;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(line("level", "scripts", "runs"));
        rows.forEach((level, row) -> lines.add(line(level, row.scripts.size(), row.runs)));
        return lines;
    }

    private static String line(Object level, Object scripts, Object runs) {
        return "%-12s %8s %8s".formatted(level, scripts, runs);
    }
}
