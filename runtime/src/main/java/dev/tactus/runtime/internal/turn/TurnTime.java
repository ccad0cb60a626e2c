package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.FrameTime;

/** The {@link FrameTime} that a constructor is given. It shows the time of whichever turn asks. */
public final class TurnTime implements FrameTime {
    private final Turns turns;
    private final FrameTime real;

    public TurnTime(Turns turns, FrameTime real) {
        this.turns = turns;
        this.real = real;
    }

    private FrameTime time() {
        FrameTime time = turns.time();
        return time == null ? real : time;
    }

    @Override
    public double dt() {
        return time().dt();
    }

    @Override
    public double elapsed() {
        return time().elapsed();
    }

    @Override
    public long frame() {
        return time().frame();
    }

    @Override
    public float alpha() {
        return time().alpha();
    }

    @Override
    public float alpha(Class<?> target) {
        return time().alpha(target);
    }

    @Override
    public float smoothing(double k) {
        return time().smoothing(k);
    }
}
