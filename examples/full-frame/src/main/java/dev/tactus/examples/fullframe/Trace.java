package dev.tactus.examples.fullframe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What ran, in order. */
final class Trace {
    private final List<String> lines = new ArrayList<>();

    void heading(String text) {
        lines.add(text);
    }

    void note(String phase, String text) {
        lines.add("  %-14s %s".formatted(phase, text));
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    static String number(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
