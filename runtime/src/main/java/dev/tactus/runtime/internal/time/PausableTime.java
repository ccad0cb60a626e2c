package dev.tactus.runtime.internal.time;

/** The game clock applied to time other than the frame's own: that of an event, a fixed step or an interval. */
public final class PausableTime extends Timeline {
    public PausableTime(Clocks clocks) {
        super(clocks);
        onGameClock = true;
    }

    /** Takes the parent's span, capped and scaled, and returns whether the game is running. */
    public boolean pass(Timeline parent) {
        GameTime game = clocks.game;
        show(game.convert(parent.deltaTicks()), game.elapsed);
        return game.isRunning();
    }
}
