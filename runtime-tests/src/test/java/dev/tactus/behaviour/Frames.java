package dev.tactus.behaviour;

import dev.tactus.runtime.Dispatcher;

/** Runs many frames of one length. */
public final class Frames {
    private Frames() {}

    public static void play(Dispatcher game, int frames, double dt) {
        for (int i = 0; i < frames; i++) {
            game.frame(dt);
        }
    }
}
