package dev.tactus.examples.artemis;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;

/** The schedule. The systems are its fields, so the dispatcher calls the very instances that the world has wired. */
@Schedule(
        value = {ScheduledStrategy.class, Shower.class, Impacts.class, Falling.class, Erosion.class},
        frame = DrawLastFrame.class)
final class Moon {
    final ScheduledStrategy strategy = new ScheduledStrategy();
    final Shower shower = new Shower();
    final Falling falling = new Falling();
    final Impacts impacts = new Impacts();
    final Erosion erosion = new Erosion();

    final World world = new World(new WorldConfiguration()
            .setInvocationStrategy(strategy)
            .setSystem(shower)
            .setSystem(falling)
            .setSystem(impacts)
            .setSystem(erosion));
}
