package dev.tactus.runtime.internal.time;

/** The game clock applied to time other than the frame's own: that of an event, a fixed step or an interval. */
public final class PausableTime extends Timeline {
    private final Timeline parent;

    public PausableTime(Timeline parent) {
        super(parent.clocks);
        this.parent = parent;
    }

    @Override
    public double dt() {
        return clocks.game.secondsOf(parent);
    }

    @Override
    public long deltaTicks() {
        return clocks.game.ticksOf(parent);
    }

    @Override
    public long elapsedTicks() {
        return clocks.game.elapsed;
    }

    @Override
    boolean isOnGameClock() {
        return true;
    }

    @Override
    boolean hasGivenDt() {
        return parent.hasGivenDt();
    }
}
