package dev.tactus.processor.cases;

import java.util.ArrayList;
import java.util.List;

/** Where the programs under test say what ran. */
public final class Log {
    private static final List<String> LINES = new ArrayList<>();

    private Log() {}

    public static synchronized void log(Object value) {
        LINES.add(String.valueOf(value));
    }

    static synchronized List<String> drain() {
        List<String> lines = List.copyOf(LINES);
        LINES.clear();
        return lines;
    }
}
