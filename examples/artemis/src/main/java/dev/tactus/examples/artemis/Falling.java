package dev.tactus.examples.artemis;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Brings meteors down. */
@All(Meteor.class)
@SuppressWarnings("NullAway.Init") // artemis injects the mappers.
final class Falling extends IteratingSystem {
    private ComponentMapper<Meteor> meteors;

    @Override
    protected void process(int entity) {
        Meteor meteor = meteors.get(entity);
        meteor.speed += 1.6f * world.getDelta();
        meteor.height -= meteor.speed * world.getDelta();
    }
}
