package dev.tactus.processor.model;

/**
 * That one member runs before another of its group, and why.
 *
 * @param declaration what says so, such as {@code @After on Movement.steer}
 */
public record Ordering(Member first, Member second, Origin origin, String declaration, Site site) {
    /** What made an ordering. */
    public enum Origin {
        /** An {@code @After}, or a {@code @Chain}. */
        AFTER,
        BEFORE,
        SYNCHRONIZE,
        PIPELINE,
        /** The order in which phases are listed. */
        LIST
    }

    /** Whether someone wrote it as a constraint. */
    public boolean isWritten() {
        return origin == Origin.AFTER || origin == Origin.BEFORE;
    }
}
