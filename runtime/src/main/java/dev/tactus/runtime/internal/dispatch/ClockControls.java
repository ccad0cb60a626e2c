package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.turn.Custody;

/** The game clock's settings, for serial code alone. */
final class ClockControls implements GameClock {
    private final GameTime time;
    private final Custody custody;

    ClockControls(GameTime time, Custody custody) {
        this.time = time;
        this.custody = custody;
    }

    private GameTime toChange() {
        custody.requireSerial("change", "the game clock");
        return time;
    }

    @Override
    public void pause() {
        toChange().setPaused(true);
    }

    @Override
    public void resume() {
        toChange().setPaused(false);
    }

    @Override
    public boolean isPaused() {
        return time.willPause();
    }

    @Override
    public void setScale(double scale) {
        toChange().setScale(scale);
    }

    @Override
    public double scale() {
        return time.nextScale();
    }

    @Override
    public void setMaxDelta(double seconds) {
        toChange().setCap(seconds);
    }
}
