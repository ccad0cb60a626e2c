package dev.tactus.runtime.internal.time;

import java.util.Arrays;

/** Real time as handlers see it: with the {@code dt} of the innermost {@code fire}, if that gave one. */
public final class EventTime extends Timeline {
    /** Stands for the {@code dt} of a call that gave none. */
    public static final double NOT_GIVEN = -1;

    /** The {@code dt} of each call that is under way, above that of no call. */
    private double[] given = {NOT_GIVEN, NOT_GIVEN};

    private int depth;

    public EventTime(Clocks clocks) {
        super(clocks);
    }

    /** Takes the {@code dt} of a call that begins. */
    public void push(double dt) {
        if (++depth == given.length) {
            given = Arrays.copyOf(given, 2 * depth);
        }
        given[depth] = dt;
    }

    public void pop() {
        depth--;
    }

    @Override
    boolean hasGivenDt() {
        return given[depth] != NOT_GIVEN;
    }

    @Override
    public double dt() {
        return hasGivenDt() ? given[depth] : clocks.real.seconds;
    }

    @Override
    public long deltaTicks() {
        return hasGivenDt() ? Ticks.of(given[depth], "dt") : clocks.real.delta;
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
