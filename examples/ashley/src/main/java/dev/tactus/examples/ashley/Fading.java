package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import dev.tactus.ashley.ParallelIteratingSystem;

/** Dims the sparks on every core, and removes those that have burnt out. */
final class Fading extends ParallelIteratingSystem {
    Fading() {
        super(Family.all(Glow.class).get(), 5);
    }

    @Override
    protected void processEntity(Entity spark, float deltaTime) {
        Glow glow = Glow.OF.get(spark);
        glow.seconds -= deltaTime;
        if (glow.seconds <= 0) {
            defer(() -> getEngine().removeEntity(spark));
        }
    }
}
