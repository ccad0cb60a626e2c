package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.time.Timeline;

/** A system's clock, with the {@code dt} of one member. */
public final class MemberTime implements FrameTime {
    @SuppressWarnings("NullAway.Init") // Set before it is lent.
    FrameTime clock;

    private double seconds;

    MemberTime() {}

    public FrameTime of(double dt) {
        seconds = dt;
        return this;
    }

    @Override
    public double dt() {
        return seconds;
    }

    @Override
    public double elapsed() {
        return clock.elapsed();
    }

    @Override
    public long frame() {
        return clock.frame();
    }

    @Override
    public float alpha() {
        return clock.alpha();
    }

    @Override
    public float alpha(Class<?> target) {
        return clock.alpha(target);
    }

    @Override
    public float smoothing(double k) {
        return Timeline.smoothing(k, seconds);
    }
}
