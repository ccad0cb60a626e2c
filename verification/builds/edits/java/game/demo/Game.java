package demo;

import dev.tactus.Schedule;

/** Prints the order of the systems, which are in other files, and perhaps in another module. */
@Schedule(packages = "demo.rules")
public final class Game {
    public static void main(String[] args) {
        new GameDispatcher(new Game()).frame(0.1);
    }
}
