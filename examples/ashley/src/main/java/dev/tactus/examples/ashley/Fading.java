package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.tactus.After;
import dev.tactus.Phase;
import dev.tactus.phases.PostUpdate;

/** Removes the sparks that have burnt out, while it iterates over them. */
@Phase(PostUpdate.class)
@After(value = Bursting.class, optional = true)
final class Fading extends IteratingSystem {
    Fading() {
        super(Family.all(Glow.class).get(), 5);
    }

    @Override
    protected void processEntity(Entity spark, float deltaTime) {
        Glow glow = Glow.OF.get(spark);
        glow.seconds -= deltaTime;
        if (glow.seconds <= 0) {
            getEngine().removeEntity(spark);
        }
    }
}
