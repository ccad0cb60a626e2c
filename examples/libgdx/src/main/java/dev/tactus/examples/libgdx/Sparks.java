package dev.tactus.examples.libgdx;

import com.badlogic.gdx.utils.Array;
import dev.tactus.After;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Synchronize;
import dev.tactus.phases.Physics;
import java.util.Random;

/** The ball's trail, and the bursts of smashed bricks. */
final class Sparks {
    private final Random random = new Random(1);

    /** A brick is its own event: it is fired when it breaks. */
    @RunOn(Brick.class)
    void burst(Brick brick, Array<Spark> sparks) {
        for (int i = 0; i < 120; i++) {
            Spark spark = new Spark(brick.x() + (random.nextFloat() - 0.5f) * Brick.WIDTH, brick.y(), brick.color());
            spark.speedX = (float) random.nextGaussian() * 2;
            spark.speedY = (float) random.nextGaussian() * 2;
            sparks.add(spark);
        }
    }

    @Phase(Physics.class)
    @After(value = Flight.class, method = "step")
    void trail(Court court, Array<Spark> sparks) {
        if (court.served) {
            Spark spark = new Spark(court.ballBefore.x, court.ballBefore.y, Palette.ACCENT);
            spark.life = 0.5f;
            sparks.add(spark);
        }
    }

    @Parallel
    static void drift(@ForEach Spark spark, float dt) {
        spark.speedY -= 5 * dt;
        spark.x += spark.speedX * dt;
        spark.y += spark.speedY * dt;
        spark.life -= 0.8f * dt;
    }

    @Synchronize
    static void sweep(Array<Spark> sparks) {
        for (int i = sparks.size - 1; i >= 0; i--) {
            if (sparks.get(i).life <= 0) {
                sparks.removeIndex(i);
            }
        }
    }
}
