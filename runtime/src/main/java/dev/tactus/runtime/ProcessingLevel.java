package dev.tactus.runtime;

import dev.tactus.runtime.internal.levels.MemberTable;
import dev.tactus.runtime.internal.time.Ticks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How often a member of a {@link Population} is due. Levels with the same interval are equal, and sort by it. */
public final class ProcessingLevel implements Comparable<ProcessingLevel> {
    /** In every pass. */
    public static final ProcessingLevel HIGH = new ProcessingLevel(0);

    /** Every 18 s. */
    public static final ProcessingLevel MEDIUM = new ProcessingLevel(18 * Ticks.PER_SECOND);

    /** Every 120 s. */
    public static final ProcessingLevel LOW = new ProcessingLevel(120 * Ticks.PER_SECOND);

    /** Never, unless it is woken. Time stands still for it. */
    public static final ProcessingLevel OFF = new ProcessingLevel(MemberTable.NEVER);

    private static final ProcessingLevel[] NAMED = {HIGH, MEDIUM, LOW, OFF};
    private static final String[] NAMES = {"HIGH", "MEDIUM", "LOW", "OFF"};

    final long ticks;

    private ProcessingLevel(long ticks) {
        this.ticks = ticks;
    }

    /**
     * Returns the level with this interval.
     *
     * @throws IllegalArgumentException unless it is finite and more than 0
     */
    public static ProcessingLevel every(double seconds) {
        return ofTicks(Ticks.ofInterval(seconds));
    }

    static ProcessingLevel ofTicks(long ticks) {
        for (ProcessingLevel level : NAMED) {
            if (level.ticks == ticks) {
                return level;
            }
        }
        return new ProcessingLevel(ticks);
    }

    /** The interval: 0 for {@link #HIGH}, and infinity for {@link #OFF}. */
    public double seconds() {
        return ticks == MemberTable.NEVER ? Double.POSITIVE_INFINITY : Ticks.toSeconds(ticks);
    }

    @Override
    public int compareTo(ProcessingLevel other) {
        return Long.compare(ticks, other.ticks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProcessingLevel && ((ProcessingLevel) other).ticks == ticks;
    }

    @Override
    public int hashCode() {
        return (int) (ticks ^ (ticks >>> 32));
    }

    /** Returns the constant's name, or a text like {@code every 5.0 s}. */
    @Override
    public String toString() {
        int named = Arrays.binarySearch(NAMED, this);
        return named >= 0 ? NAMES[named] : "every " + seconds() + " s";
    }
}
