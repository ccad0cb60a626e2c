package dev.tactus.benchmarks.suite;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;

/**
 * What one JVM measured of one contender, for each frame or other operation.
 *
 * @param bytes how much all threads allocated, or NaN if that was not counted
 * @param quickest the time of its best turn, or NaN if it took none
 */
public record Sample(String contender, double nanos, double bytes, double quickest) {
    public Sample(String contender, double nanos, double bytes) {
        this(contender, nanos, bytes, Double.NaN);
    }

    public Sample(String contender, long nanos, double bytes) {
        this(contender, (double) nanos, bytes);
    }

    /** The form in which a forked JVM prints it, and in which it is kept. */
    public String toLine() {
        return String.format(Locale.ROOT, "%s\t%.3f\t%.3f\t%.3f", contender, nanos, bytes, quickest);
    }

    public static Sample parse(String line) {
        List<String> fields = Splitter.on('\t').splitToList(line);
        if (fields.size() != 4) {
            throw new IllegalArgumentException("Expected a contender and three figures, but got: " + line);
        }
        return new Sample(
                fields.get(0),
                Double.parseDouble(fields.get(1)),
                Double.parseDouble(fields.get(2)),
                Double.parseDouble(fields.get(3)));
    }
}
