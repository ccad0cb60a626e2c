package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.tactus.ashley.ScheduledEngine;
import java.util.Arrays;

/** Runs five seconds of the show, and prints the sky. */
public final class Main {
    private static final int COLUMNS = 72;
    private static final int ROWS = 22;

    private Main() {}

    public static void main(String[] args) {
        Show show = new Show(new ScheduledEngine()); // in place of new PooledEngine()
        Show.addSystems(show.engine, 1);
        try (ShowDispatcher dispatcher = new ShowDispatcher(show)) {
            System.out.println("The order of a frame:");
            dispatcher.plan().systems().forEach(system -> System.out.println("  " + system));
            for (int frame = 0; frame < 300; frame++) {
                dispatcher.frame(1.0 / 60); // in place of engine.update(dt)
            }
        }
        for (int row = ROWS - 1; row >= 0; row--) {
            System.out.println(skyAt(row, show.engine));
        }
    }

    private static char[] skyAt(int row, Engine engine) {
        char[] line = new char[COLUMNS];
        Arrays.fill(line, row == 0 ? '_' : ' ');
        for (Entity entity : engine.getEntities()) {
            Motion at = Motion.OF.get(entity);
            if ((int) at.y == row && at.x >= 0 && at.x < COLUMNS) {
                line[(int) at.x] = Glow.OF.has(entity) ? '*' : '^';
            }
        }
        return line;
    }
}
