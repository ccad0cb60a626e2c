package dev.tactus.runtime.internal.parallel;

/** Decides whether one synchronize system has anything to commit. */
public final class Commit {
    private final ParallelSystem[] systems;
    private final long[] runsSeen;

    /** Takes the parallel systems of its class. */
    public Commit(ParallelSystem... systems) {
        this.systems = systems;
        runsSeen = new long[systems.length];
    }

    /** Whether any has run in this frame since this was last asked, and the latest run of none of those failed. */
    public boolean isDue() {
        return isDue(false);
    }

    /** With {@code anyFrame} the work may be that of an earlier frame, as it is while a listener steps. */
    public boolean isDue(boolean anyFrame) {
        boolean ran = false;
        boolean failed = false;
        for (int i = 0; i < systems.length; i++) {
            ParallelSystem system = systems[i];
            if (system.runs != runsSeen[i] && (anyFrame || system.ranThisFrame())) {
                ran = true;
                failed |= system.failed;
            }
            runsSeen[i] = system.runs;
        }
        return ran && !failed;
    }
}
