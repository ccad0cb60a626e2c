package dev.tactus.examples.server.rules;

import dev.tactus.After;
import dev.tactus.Phase;

/** Ends a tick, and gives the coin to the nearest player who touches it. */
@After(Movement.class)
@Phase(Tick.class)
public final class Scoring {
    private static final float REACH = 1.5f;

    private Scoring() {}

    public static void run(Field field) {
        field.tick++;
        Player winner = null;
        float nearest = REACH * REACH;
        for (Player player : field.players) {
            float dx = player.x - field.coinX();
            float dy = player.y - field.coinY();
            float squared = dx * dx + dy * dy;
            if (squared < nearest) {
                nearest = squared;
                winner = player;
            }
        }
        if (winner != null) {
            winner.score++;
            field.coinsTaken++;
        }
    }
}
