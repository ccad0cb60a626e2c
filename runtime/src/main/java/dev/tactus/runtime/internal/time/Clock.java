package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;

/** A timeline that moves on in spans. It keeps a span's seconds beside its ticks, so that they are never rounded. */
public class Clock extends Timeline {
    double seconds;
    long delta;
    long elapsed;
    boolean onGameClock;

    Clock(Clocks clocks) {
        super(clocks);
    }

    final void advance(long ticks, double exactly) {
        seconds = exactly;
        delta = ticks;
        elapsed = Ticks.add(elapsed, ticks);
    }

    final void advance(long ticks) {
        advance(ticks, Ticks.toSeconds(ticks));
    }

    final void saveSpan(StateWriter out) {
        out.writeDouble(seconds);
        out.writeLong(delta);
        out.writeLong(elapsed);
    }

    final void restoreSpan(StateReader in) {
        seconds = in.readDouble();
        delta = in.readLong(0, Long.MAX_VALUE);
        elapsed = in.readLong(0, Long.MAX_VALUE);
    }

    @Override
    public final double dt() {
        return seconds;
    }

    /** A plain getter, which the JIT inlines even in a method that has used up its budget on a long row of systems. */
    @Override
    public final long deltaTicks() {
        return delta;
    }

    @Override
    public final long elapsedTicks() {
        return elapsed;
    }

    @Override
    final boolean isOnGameClock() {
        return onGameClock;
    }
}
