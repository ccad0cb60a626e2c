package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.FrameTime;

/** The {@link FrameTime} that a constructor is given. It follows the time of whichever of its systems is running. */
public final class TimeView implements FrameTime {
    private FrameTime time;

    public TimeView(FrameTime time) {
        this.time = time;
    }

    /** Returns the time that it followed until now. */
    public FrameTime follow(FrameTime next) {
        FrameTime previous = time;
        time = next;
        return previous;
    }

    @Override
    public double dt() {
        return time.dt();
    }

    @Override
    public double elapsed() {
        return time.elapsed();
    }

    @Override
    public long frame() {
        return time.frame();
    }

    @Override
    public float alpha() {
        return time.alpha();
    }

    @Override
    public float alpha(Class<?> target) {
        return time.alpha(target);
    }

    @Override
    public float smoothing(double k) {
        return time.smoothing(k);
    }
}
