package dev.tactus.examples.artemis;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.managers.WorldSerializationManager;
import dev.tactus.Every;
import dev.tactus.Schedule;
import dev.tactus.artemis.ScheduledStrategy;
import dev.tactus.runtime.FrameTime;
import java.util.Random;

/** The moon as a game that can be saved. */
@Schedule(
        value = {SavedMoon.class, Falling.class, Impacts.class, Erosion.class},
        saveable = true,
        unsaved = ScheduledStrategy.class)
final class SavedMoon {
    final ScheduledStrategy strategy = new ScheduledStrategy();

    final World world = new World(new WorldConfiguration()
            .setInvocationStrategy(strategy)
            .setSystem(new WorldSerializationManager())
            .setSystem(new Falling())
            .setSystem(new Impacts())
            .setSystem(new Erosion()));

    final Entities entities = new Entities(world, strategy);

    /** Takes the place of {@link Shower}, whose timer no save could hold. The frame's number is saved, and is its seed. */
    @Every(seconds = Shower.INTERVAL)
    void shower(FrameTime time) {
        Shower.drop(world, world.getMapper(Meteor.class), new Random(time.frame()));
    }
}
