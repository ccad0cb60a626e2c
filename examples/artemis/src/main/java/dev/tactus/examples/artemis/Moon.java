package dev.tactus.examples.artemis;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.tactus.Schedule;
import dev.tactus.artemis.ScheduledStrategy;

/** The root. The world owns the systems, and the list says when they run. */
@Schedule({Shower.class, Falling.class, Impacts.class, Erosion.class})
final class Moon {
    final ScheduledStrategy strategy = new ScheduledStrategy();

    final World world = new World(new WorldConfiguration()
            .setInvocationStrategy(strategy)
            .setSystem(new Shower())
            .setSystem(new Falling())
            .setSystem(new Impacts())
            .setSystem(new Erosion()));
}
