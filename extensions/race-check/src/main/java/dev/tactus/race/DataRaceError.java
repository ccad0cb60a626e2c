package dev.tactus.race;

/**
 * Ends a section in which one unit wrote what another read or wrote. Its stack trace is that of the later access, and
 * the section's other races are suppressed by it.
 */
public final class DataRaceError extends AssertionError {
    private static final long serialVersionUID = 1L;

    /** Makes an error with this report as its message. */
    public DataRaceError(String report) {
        super(report, null);
    }
}
