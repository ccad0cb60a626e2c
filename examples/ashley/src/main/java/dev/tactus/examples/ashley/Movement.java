package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** Moves everything. */
final class Movement extends IteratingSystem {
    Movement() {
        super(Family.all(Motion.class).get(), 3);
    }

    @Override
    protected void processEntity(Entity entity, float deltaTime) {
        Motion motion = Motion.OF.get(entity);
        motion.x += motion.vx * deltaTime;
        motion.y += motion.vy * deltaTime;
    }
}
