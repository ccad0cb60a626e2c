package dev.tactus.examples.artemis;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Turns a meteor that has landed into a crater, which moves it to another subscription. */
@All(Meteor.class)
@SuppressWarnings("NullAway.Init") // artemis injects the mappers.
final class Impacts extends IteratingSystem {
    private ComponentMapper<Meteor> meteors;
    private ComponentMapper<Crater> craters;

    @Override
    protected void process(int entity) {
        Meteor meteor = meteors.get(entity);
        if (meteor.height <= 0) {
            craters.create(entity).depth = meteor.speed / 20;
            meteors.remove(entity);
        }
    }
}
