package dev.tactus.benchmarks.contenders;

/** Drives a game. As on a real clock, no frame is exactly as long as the last. */
public final class Frames implements Runnable {
    static final float FIRST_DT = 0.0166f;

    private final Updatable game;
    private float dt = FIRST_DT;

    public Frames(Updatable game) {
        this.game = game;
    }

    static float after(float dt) {
        return 2f / 60 - dt;
    }

    @Override
    public void run() {
        dt = after(dt);
        game.update(dt);
    }
}
