package dev.tactus.examples.server.rules;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** One player. Positions are in metres, and each axis of the stick is from -1 to 1. */
public final class Player {
    public final int id;
    public float x;
    public float y;
    public float vx;
    public float vy;
    public float stickX;
    public float stickY;
    public int score;

    public Player(int id) {
        this.id = id;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(id);
        for (float value : new float[] {x, y, vx, vy, stickX, stickY}) {
            out.writeFloat(value);
        }
        out.writeInt(score);
    }

    static Player read(DataInput in) throws IOException {
        Player player = new Player(in.readInt());
        player.x = in.readFloat();
        player.y = in.readFloat();
        player.vx = in.readFloat();
        player.vy = in.readFloat();
        player.stickX = in.readFloat();
        player.stickY = in.readFloat();
        player.score = in.readInt();
        return player;
    }
}
