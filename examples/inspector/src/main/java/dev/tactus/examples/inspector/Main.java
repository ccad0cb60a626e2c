package dev.tactus.examples.inspector;

import dev.tactus.inspector.Inspector;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.Workers;

/** Flies the flock at 60 frames a second, under the inspector, until the program is ended. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try (Workers workers = Workers.ofCores();
                FlockDispatcher game = new FlockDispatcher(new Flock(1_000, workers));
                Inspector inspector = Inspector.start()) {
            inspector.watch(game);
            System.out.println("Open that address, and find the slow system, the wasteful one and the spike.");
            System.out.println("Ctrl+C ends the game.");
            new GameLoop(60).run(game);
        }
    }
}
