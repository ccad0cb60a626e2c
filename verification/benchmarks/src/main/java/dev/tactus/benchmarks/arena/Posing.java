package dev.tactus.benchmarks.arena;

import dev.tactus.Schedule;
import dev.tactus.examples.arena.Arena;
import dev.tactus.examples.arena.ArenaDispatcher;
import dev.tactus.examples.arena.Camera;
import dev.tactus.examples.arena.Fighter;
import dev.tactus.examples.arena.Poses;
import dev.tactus.examples.arena.Settings;
import dev.tactus.examples.arena.World;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;
import java.util.List;

/** The arena's compute and commit, without the rest of its frame. */
@Schedule(Poses.class)
record Posing(World world, Camera camera, Settings settings, List<Fighter> nearby, Workers workers) {
    /** Small enough that every fighter is in range of the camera. */
    private static final float WIDTH = 160;

    /** Plays a second of a real match, so that the fighters are moving and turning. */
    static Posing midMatch(int fighters, Workers workers) {
        Arena arena = new Arena(new World(fighters, WIDTH), Workers.serial());
        try (ArenaDispatcher game = new ArenaDispatcher(arena)) {
            for (int frame = 0; frame < 60; frame++) {
                game.frame(1.0 / 60);
            }
        }
        if (arena.nearby().size() != fighters) {
            throw new IllegalStateException("Only " + arena.nearby().size() + " fighters are in range.");
        }
        return new Posing(arena.world(), arena.camera(), arena.settings(), arena.nearby(), workers);
    }

    void compute(int from, int to, FrameTime time) {
        for (int i = from; i < to; i++) {
            Poses.compute(nearby.get(i), world, camera, time);
        }
    }

    void commit() {
        Poses.commit(nearby);
    }
}
