package dev.tactus.benchmarks.arena;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.examples.arena.Camera;
import dev.tactus.examples.arena.Fighter;
import dev.tactus.examples.arena.Poses;
import dev.tactus.examples.arena.World;
import dev.tactus.phases.PostSimulation;
import dev.tactus.runtime.FrameTime;
import java.util.List;

/** {@link Posing} without {@code @Parallel}, which tells the cost of a section from that of its frame. */
@Schedule(SerialPosing.class)
record SerialPosing(World world, Camera camera, List<Fighter> nearby) {
    @Phase(PostSimulation.class)
    static void compute(@ForEach Fighter fighter, World world, Camera camera, FrameTime time) {
        Poses.compute(fighter, world, camera, time);
    }

    @Phase(PostSimulation.class)
    static void commit(List<Fighter> nearby) {
        Poses.commit(nearby);
    }
}
