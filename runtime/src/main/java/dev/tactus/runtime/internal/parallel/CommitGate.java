package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.time.Clocks;

/** Decides whether one synchronize system has anything to commit. */
public final class CommitGate implements Stateful {
    private static final long NEVER = -1;

    private final Clocks clocks;

    // The latest frames in which a parallel system of its class ran and failed, since it was last asked.
    private long ran = NEVER;
    private long failed = NEVER;

    public CommitGate(Clocks clocks) {
        this.clocks = clocks;
    }

    /** Takes parallel systems of its class. */
    public CommitGate add(ParallelSystem... systems) {
        for (ParallelSystem system : systems) {
            system.commits.add(this);
        }
        return this;
    }

    void note(boolean spoiled) {
        ran = clocks.frame();
        failed = spoiled ? ran : failed;
    }

    /** Whether any has run in this frame since this was last asked, and none of those runs failed. */
    public boolean isDue() {
        return isDue(false);
    }

    /** With {@code anyFrame} the work may be that of an earlier frame, as it is while a listener steps. */
    public boolean isDue(boolean anyFrame) {
        boolean due = anyFrame ? ran != NEVER && failed == NEVER : ran == clocks.frame() && failed != ran;
        ran = NEVER;
        failed = NEVER;
        return due;
    }

    @Override
    public String kind() {
        return "commit";
    }

    /** Only a save in the middle of a frame that is run in parts can find work waiting. */
    @Override
    public void save(StateWriter out) {
        out.writeLong(ran == clocks.frame() ? ran : NEVER);
        out.writeLong(failed == clocks.frame() ? failed : NEVER);
    }

    @Override
    public void restore(StateReader in) {
        ran = in.readLong(NEVER, Long.MAX_VALUE);
        failed = in.readLong(NEVER, Long.MAX_VALUE);
    }

    @Override
    public void reset(SavedTypes types) {
        ran = NEVER;
        failed = NEVER;
    }
}
