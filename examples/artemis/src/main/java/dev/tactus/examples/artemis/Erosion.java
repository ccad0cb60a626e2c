package dev.tactus.examples.artemis;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import dev.tactus.artemis.ParallelIteratingSystem;

/** Fills craters in on every core, and deletes those that are level. */
@All(Crater.class)
@SuppressWarnings("NullAway.Init") // artemis injects the mappers.
final class Erosion extends ParallelIteratingSystem {
    private ComponentMapper<Crater> craters;

    @Override
    protected void process(int entity) {
        Crater crater = craters.get(entity);
        crater.depth -= world.getDelta();
        if (crater.depth <= 0) {
            defer(() -> world.delete(entity));
        }
    }
}
