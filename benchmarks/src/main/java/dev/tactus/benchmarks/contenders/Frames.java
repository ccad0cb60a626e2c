package dev.tactus.benchmarks.contenders;

/** Drives a game. As on a real clock, no frame is exactly as long as the last. */
public final class Frames implements Runnable {
    private final Updatable game;
    private float dt = 0.0166f;

    public Frames(Scheduler scheduler, String workload, int systems) {
        game = scheduler.build(workload + systems, new Counters(systems));
    }

    @Override
    public void run() {
        dt = 2f / 60 - dt;
        game.update(dt);
    }
}
