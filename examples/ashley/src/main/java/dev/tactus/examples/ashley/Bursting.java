package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** Turns a rocket at the top of its climb into the centre of a ring of sparks, changing its family on the way. */
final class Bursting extends IteratingSystem {
    private static final int SPARKS = 10;

    Bursting() {
        super(Family.all(Motion.class, Rocket.class).get(), 4);
    }

    @Override
    protected void processEntity(Entity rocket, float deltaTime) {
        Motion at = Motion.OF.get(rocket);
        if (at.vy > 0) {
            return;
        }
        Engine engine = getEngine();
        rocket.remove(Rocket.class);
        rocket.add(engine.createComponent(Glow.class).set(0.3f));
        for (int i = 0; i < SPARKS; i++) {
            double angle = 2 * Math.PI * i / SPARKS;
            Entity spark = engine.createEntity();
            spark.add(engine.createComponent(Motion.class)
                    .set(at.x, at.y, 10 * (float) Math.cos(angle), 4 + 5 * (float) Math.sin(angle)));
            spark.add(engine.createComponent(Glow.class).set(0.9f));
            engine.addEntity(spark);
        }
    }
}
