package dev.tactus.examples.libgdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.tactus.Around;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.phases.Draw;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Invocation;

/** Draws the court, from back to front. */
final class Scene {
    private static final int BANDS = 40;

    private Scene() {}

    /** One batch for all that is drawn, the HUD included. */
    @Around(value = Draw.class, whole = true)
    static void batch(Invocation drawing, Canvas canvas) {
        canvas.begin();
        try {
            drawing.proceed();
        } finally {
            canvas.end();
        }
    }

    @Phase(Draw.class)
    static void sky(Canvas canvas) {
        canvas.box(0, 0, Court.WIDTH, Court.HEIGHT, Palette.NIGHT, 1);
        float height = Court.HEIGHT / BANDS;
        for (int i = 0; i < BANDS; i++) {
            float depth = 1 - (float) i / BANDS;
            canvas.box(0, i * height, Court.WIDTH, height, Palette.DUSK, depth * depth);
        }
        for (int i = 1; i <= 90; i++) {
            canvas.disc(
                    i * i * 0.731f % Court.WIDTH, i * 6.18f % Court.HEIGHT, 0.02f, Palette.LIGHT, 0.15f + i % 4 * 0.1f);
        }
    }

    @Phase(Draw.class)
    static void brick(@ForEach Brick brick, Canvas canvas) {
        float left = brick.x() - Brick.WIDTH / 2;
        float bottom = brick.y() - Brick.HEIGHT / 2;
        canvas.box(left - 0.05f, bottom - 0.05f, Brick.WIDTH + 0.1f, Brick.HEIGHT + 0.1f, brick.color(), 0.12f);
        canvas.box(left, bottom, Brick.WIDTH, Brick.HEIGHT, brick.color(), 1);
        canvas.box(left, bottom + Brick.HEIGHT - 0.07f, Brick.WIDTH, 0.07f, Palette.LIGHT, 0.4f);
        canvas.box(left, bottom, Brick.WIDTH, 0.07f, Palette.NIGHT, 0.25f);
    }

    @Phase(Draw.class)
    static void spark(@ForEach Spark spark, Canvas canvas) {
        canvas.box(spark.x - 0.04f, spark.y - 0.04f, 0.08f, 0.08f, spark.color, spark.life);
    }

    /** Between the last two steps, so that 60 Hz physics looks smooth on any display. */
    @Phase(Draw.class)
    static void paddleAndBall(Court court, Canvas canvas, FrameTime time) {
        float alpha = time.alpha();
        float paddle = MathUtils.lerp(court.paddleBefore, court.paddle.getPosition().x, alpha);
        canvas.box(
                paddle - Court.PADDLE_WIDTH / 2,
                Court.PADDLE_Y - Court.PADDLE_HEIGHT / 2,
                Court.PADDLE_WIDTH,
                Court.PADDLE_HEIGHT,
                Palette.ACCENT,
                1);
        Vector2 ball = court.ball.getPosition();
        float x = MathUtils.lerp(court.ballBefore.x, ball.x, alpha);
        float y = MathUtils.lerp(court.ballBefore.y, ball.y, alpha);
        for (int ring = 3; ring > 0; ring--) {
            canvas.disc(x, y, Court.BALL_RADIUS + ring * 0.07f, Palette.ACCENT, 0.12f);
        }
        canvas.disc(x, y, Court.BALL_RADIUS, Palette.LIGHT, 1);
    }
}
