package dev.tactus.runtime.internal.time;

/** The real clock's timeline. While the game clock moves as it does, it reads that one, and so needs no advancing. */
public final class RealTime extends Timeline {
    private Timeline source = this;

    /** How far this is ahead of its source. */
    private long lead;

    RealTime(Clocks clocks) {
        super(clocks);
    }

    /** Stops following, and adds a span. */
    void advanceAlone(long ticks) {
        if (source != this) {
            elapsed = elapsedTicks();
            source = this;
            lead = 0;
        }
        advance(ticks);
    }

    /** Right after {@link #advanceAlone}, begins to move with a timeline that shows the same span. */
    void follow(Timeline leader) {
        source = leader;
        lead = elapsed - leader.elapsed;
    }

    @Override
    public long deltaTicks() {
        return source.delta;
    }

    @Override
    public long elapsedTicks() {
        return source.elapsed + lead;
    }

    @Override
    public float floatDt() {
        return source.seconds;
    }
}
