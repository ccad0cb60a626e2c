package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.systems.IntervalSystem;
import java.util.Random;

/** Adds a rocket at an interval. */
final class Launcher extends IntervalSystem {
    private final Random random;

    Launcher(long seed) {
        super(0.3f, 1);
        random = new Random(seed);
    }

    @Override
    protected void updateInterval() {
        launch(getEngine(), random);
    }

    static void launch(Engine engine, Random random) {
        Motion motion = engine.createComponent(Motion.class)
                .set(8 + 56 * random.nextFloat(), 0, random.nextFloat() - 0.5f, 14 + 5 * random.nextFloat());
        Entity rocket = engine.createEntity();
        rocket.add(motion).add(engine.createComponent(Rocket.class));
        engine.addEntity(rocket);
    }
}
