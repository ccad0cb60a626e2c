package dev.tactus.examples.arena;

import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * The schedule, and the resources that its systems take.
 *
 * @param nearby the fighters that are worth posing; {@link Proximity} fills it, and {@link Poses} goes through it
 */
@Schedule({Controls.class, Replication.class, Movement.class, Combat.class, Proximity.class, Poses.class})
public record Arena(
        World world, Camera camera, Gamepad gamepad, Settings settings, List<Fighter> nearby, Workers workers) {

    /** A new match in that world. */
    public Arena(World world, Workers workers) {
        this(world, new Camera(), new Gamepad(), new Settings(), new ArrayList<>(), workers);
    }
}
