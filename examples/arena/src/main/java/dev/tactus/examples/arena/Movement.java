package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.sin;

import dev.tactus.Phase;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.phases.PreSimulation;
import dev.tactus.runtime.FrameTime;

/** Moves every fighter, near or far. */
final class Movement {
    static final float TOP_SPEED = 16;

    private Movement() {}

    /** Brings velocity and facing round to the way that each wants to go. */
    @Phase(PreSimulation.class)
    static void steer(World world, FrameTime time) {
        float share = time.smoothing(6);
        for (int i = 0; i < world.fighters.size(); i++) {
            Fighter fighter = world.fighters.get(i);
            fighter.velocityX += share * (TOP_SPEED * fighter.moveX - fighter.velocityX);
            fighter.velocityZ += share * (TOP_SPEED * fighter.moveZ - fighter.velocityZ);
            fighter.facing += share * (fighter.moveX * cos(fighter.facing) - fighter.moveZ * sin(fighter.facing));
        }
    }

    /** Runs 240 times a second, whatever the frame rate. */
    @Phase(Physics.class)
    static void step(World world, float dt) {
        for (int i = 0; i < world.fighters.size(); i++) {
            Fighter fighter = world.fighters.get(i);
            fighter.x += fighter.velocityX * dt;
            fighter.z += fighter.velocityZ * dt;
            if (Math.abs(fighter.x) > world.halfWidth) {
                fighter.x = Math.copySign(world.halfWidth, fighter.x);
                fighter.velocityX = 0;
            }
            if (Math.abs(fighter.z) > world.halfWidth) {
                fighter.z = Math.copySign(world.halfWidth, fighter.z);
                fighter.velocityZ = 0;
            }
        }
    }

    @Phase(PostPhysics.class)
    static void index(World world) {
        world.grid.rebuild();
    }
}
