package dev.tactus.examples.artemis;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.systems.IntervalSystem;
import java.util.Random;

/** Creates six meteors at an interval. */
@SuppressWarnings("NullAway.Init") // artemis injects the mappers.
final class Shower extends IntervalSystem {
    static final float INTERVAL = 0.2f;

    private final Random random = new Random(1);
    private ComponentMapper<Meteor> meteors;

    Shower() {
        super(Aspect.all(), INTERVAL);
    }

    @Override
    protected void processSystem() {
        drop(world, meteors, random);
    }

    static void drop(World world, ComponentMapper<Meteor> meteors, Random random) {
        for (int i = 0; i < 6; i++) {
            Meteor meteor = meteors.create(world.create());
            meteor.height = 40 + 60 * random.nextFloat();
            meteor.speed = 20 + 20 * random.nextFloat();
        }
    }
}
