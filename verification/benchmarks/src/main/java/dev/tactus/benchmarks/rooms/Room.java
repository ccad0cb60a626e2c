package dev.tactus.benchmarks.rooms;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;

/** Eight players, five small systems, and when each tick began. */
@Schedule(Room.Rules.class)
final class Room {
    private static final int PLAYERS = 8;

    private final float[] positions = new float[PLAYERS];
    private final float[] speeds = new float[PLAYERS];
    private final long[] starts;
    private int ticks;
    private int leader;
    float age;

    Room(long[] starts) {
        this.starts = starts;
    }

    static final class Rules {
        private Rules() {}

        @Phase(Update.class)
        static void receive(Room room) {
            if (room.ticks < room.starts.length) {
                room.starts[room.ticks++] = System.nanoTime();
            }
        }

        @Phase(Update.class)
        static void steer(Room room, float dt) {
            for (int i = 0; i < PLAYERS; i++) {
                room.speeds[i] += (i - room.positions[i]) * dt;
            }
        }

        @Phase(Update.class)
        static void move(Room room, float dt) {
            for (int i = 0; i < PLAYERS; i++) {
                room.positions[i] += room.speeds[i] * dt;
            }
        }

        @Phase(Update.class)
        static void score(Room room) {
            for (int i = 0; i < PLAYERS; i++) {
                room.leader = room.positions[i] > room.positions[room.leader] ? i : room.leader;
            }
        }

        @Phase(Update.class)
        static void grow(Room room, float dt) {
            room.age += dt;
        }
    }

    boolean isDone() {
        return ticks == starts.length;
    }

    void tickByHand(float dt) {
        Rules.receive(this);
        Rules.steer(this, dt);
        Rules.move(this, dt);
        Rules.score(this);
        Rules.grow(this, dt);
    }
}
