package dev.tactus.runtime.internal.time;

/** Real time as handlers see it: with the {@code dt} of the innermost {@code fire}, if that gave one. */
public final class EventTime extends Timeline {
    /** Stands for the {@code dt} of a call that gave none. */
    public static final double NOT_GIVEN = -1;

    private double given = NOT_GIVEN;

    public EventTime(Clocks clocks) {
        super(clocks);
    }

    public double given() {
        return given;
    }

    /** Takes the {@code dt} of the call that is now innermost. */
    public void give(double dt) {
        given = dt;
    }

    @Override
    boolean hasGivenDt() {
        return given != NOT_GIVEN;
    }

    @Override
    public double dt() {
        return hasGivenDt() ? given : clocks.real.seconds;
    }

    @Override
    public long deltaTicks() {
        return hasGivenDt() ? Ticks.of(given, "dt") : clocks.real.delta;
    }

    @Override
    public long elapsedTicks() {
        return clocks.real.elapsed;
    }

    @Override
    boolean isOnGameClock() {
        return false;
    }
}
