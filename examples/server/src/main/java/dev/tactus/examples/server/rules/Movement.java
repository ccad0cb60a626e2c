package dev.tactus.examples.server.rules;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;

/** Moves each player by its stick. */
@Phase(Tick.class)
public final class Movement {
    private static final float THRUST = 60;
    private static final float DRAG = 4;

    private Movement() {}

    @Parallel
    public static void move(@ForEach Player player, float dt) {
        player.vx += (THRUST * player.stickX - DRAG * player.vx) * dt;
        player.vy += (THRUST * player.stickY - DRAG * player.vy) * dt;
        player.x = onField(player.x + player.vx * dt);
        player.y = onField(player.y + player.vy * dt);
    }

    private static float onField(float position) {
        return Math.max(0, Math.min(Field.WIDTH, position));
    }
}
