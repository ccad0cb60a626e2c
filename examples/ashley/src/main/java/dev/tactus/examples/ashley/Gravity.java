package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** Pulls everything down. */
final class Gravity extends IteratingSystem {
    Gravity() {
        super(Family.all(Motion.class).get(), 2);
    }

    @Override
    protected void processEntity(Entity entity, float deltaTime) {
        Motion.OF.get(entity).vy -= 9.8f * deltaTime;
    }
}
