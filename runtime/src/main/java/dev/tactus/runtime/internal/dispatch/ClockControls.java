package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.turn.ThreadGuard;

/** The game clock's settings, behind the thread guard. */
final class ClockControls implements GameClock {
    /** A change that captures nothing, so that a game may ease its scale in every frame without garbage. */
    private interface Change {
        void apply(GameTime time, double value);
    }

    private final GameTime time;
    private final ThreadGuard guard;

    ClockControls(GameTime time, ThreadGuard guard) {
        this.time = time;
        this.guard = guard;
    }

    private void change(Change change, double value) {
        guard.enter(ThreadGuard.Purpose.COMMAND, "change", "the game clock");
        try {
            change.apply(time, value);
        } finally {
            guard.leave();
        }
    }

    @Override
    public void pause() {
        change((clock, unused) -> clock.setPaused(true), 0);
    }

    @Override
    public void resume() {
        change((clock, unused) -> clock.setPaused(false), 0);
    }

    @Override
    public boolean isPaused() {
        return time.willPause();
    }

    @Override
    public void setScale(double scale) {
        change(GameTime::setScale, scale);
    }

    @Override
    public double scale() {
        return time.nextScale();
    }

    @Override
    public void setMaxDelta(double seconds) {
        change(GameTime::setCap, seconds);
    }
}
