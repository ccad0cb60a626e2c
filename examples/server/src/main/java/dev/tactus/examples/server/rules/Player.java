package dev.tactus.examples.server.rules;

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
}
