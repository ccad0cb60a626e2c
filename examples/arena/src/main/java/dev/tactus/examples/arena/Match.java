package dev.tactus.examples.arena;

import dev.tactus.runtime.Workers;

/** Drives one arena. With no window to read input from, it has the player run in a circle, punching. */
final class Match implements AutoCloseable {
    final Arena arena;
    final ArenaDispatcher dispatcher;

    /** Takes over the workers, and closes them at the end. */
    Match(World world, Workers workers) {
        arena = new Arena(world, workers);
        dispatcher = new ArenaDispatcher(arena);
    }

    void playFrame() {
        arena.gamepad().moveForward = 1;
        arena.gamepad().turnRight = 0.4f;
        arena.gamepad().punch = true;
        dispatcher.frame(1.0 / 60);
    }

    @Override
    public void close() {
        dispatcher.close();
        arena.workers().close();
    }
}
