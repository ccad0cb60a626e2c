package dev.tactus.examples.server.client;

import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import dev.tactus.phases.UserInput;

/** Stands in for a person, and heads for the coin. */
@Phase(UserInput.class)
@InState(Status.Playing.class)
public final class Autopilot {
    private Autopilot() {}

    public static void run(Player me, Field field) {
        me.stickX = toward(field.coinX() - me.x, me.vx);
        me.stickY = toward(field.coinY() - me.y, me.vy);
    }

    private static float toward(float distance, float speed) {
        return Math.max(-1, Math.min(1, distance / 2 - speed / 12));
    }
}
