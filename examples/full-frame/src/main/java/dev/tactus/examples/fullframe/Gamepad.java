package dev.tactus.examples.fullframe;

/** The state of the controller. */
final class Gamepad {
    /** From -1, full left, to 1, full right. */
    float stick;
}
