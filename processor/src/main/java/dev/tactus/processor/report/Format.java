package dev.tactus.processor.report;

import java.util.Locale;

/** The kinds of file that are written beside a dispatcher. */
public enum Format {
    JSON,
    MMD,
    DOT,
    HTML,
    LOCK;

    /** How its file's name ends, and what {@code -Atactus.reports} calls it. */
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
