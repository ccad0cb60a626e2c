package dev.tactus.examples.artemis;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.tactus.EntryMethod;
import dev.tactus.Phase;
import dev.tactus.phases.PostUpdate;

/** Fills craters in, and deletes those that are level. */
@EntryMethod("process")
@Phase(PostUpdate.class)
@All(Crater.class)
@SuppressWarnings("NullAway.Init") // artemis injects the mappers.
final class Erosion extends IteratingSystem {
    private ComponentMapper<Crater> craters;

    @Override
    protected void process(int entity) {
        Crater crater = craters.get(entity);
        crater.depth -= world.getDelta();
        if (crater.depth <= 0) {
            world.delete(entity);
        }
    }
}
