package dev.tactus.examples.libgdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.MathUtils;
import dev.tactus.Before;
import dev.tactus.Phase;
import dev.tactus.phases.Physics;

/** Steers the paddle. */
final class Paddle {
    private static final float SPEED = 14;

    private Paddle() {}

    /** In every step, so that it stops at the wall however long the frame is. */
    @Phase(Physics.class)
    @Before(Flight.class)
    static void steer(Keyboard keyboard, Court court, float dt) {
        float x = court.paddle.getPosition().x;
        float direction = (keyboard.isHeld(Keys.RIGHT) ? 1 : 0) - (keyboard.isHeld(Keys.LEFT) ? 1 : 0);
        float half = Court.PADDLE_WIDTH / 2;
        float target = MathUtils.clamp(x + direction * SPEED * dt, half, Court.WIDTH - half);
        court.paddle.setLinearVelocity((target - x) / dt, 0);
        court.paddleBefore = x;
    }
}
