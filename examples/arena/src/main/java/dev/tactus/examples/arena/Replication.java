package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.sin;

import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.phases.Receive;
import java.util.Random;

/** Stands in for a server: twenty times a second it says what some of the other players have begun to do. */
final class Replication {
    /** Each player changes its mind once in this many packets. */
    private static final int PACKETS_A_CHANGE = 16;

    private final Random random = new Random(2);
    private int turn;

    @Phase(Receive.class)
    @Every(seconds = 0.05)
    void receive(World world) {
        turn = turn % PACKETS_A_CHANGE + 1;
        for (int id = turn; id < world.fighters.size(); id += PACKETS_A_CHANGE) {
            Fighter fighter = world.fighters.get(id);
            float heading = fighter.facing + random.nextFloat(-2, 2);
            fighter.moveX = sin(heading);
            fighter.moveZ = cos(heading);
            fighter.lookYaw = heading + random.nextFloat(-1, 1);
            fighter.lookPitch = random.nextFloat(-0.5f, 0.5f);
            fighter.punching = random.nextInt(16) == 0;
        }
    }
}
