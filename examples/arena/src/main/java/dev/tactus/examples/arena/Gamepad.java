package dev.tactus.examples.arena;

/** The state of the controller, which the host writes between frames. Sticks go from -1 to 1. */
public final class Gamepad {
    public float moveRight;
    public float moveForward;
    public float turnRight;
    public float turnUp;
    public boolean punch;
}
