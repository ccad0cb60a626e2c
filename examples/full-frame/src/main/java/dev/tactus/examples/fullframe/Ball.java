package dev.tactus.examples.fullframe;

/** What the player steers, along a line that ends at a wall. */
final class Ball {
    static final float WALL = 0.5f;

    float x;
    float speed;
    float throttle;

    /** Where it was one physics step ago. */
    float previousX;

    /** Where it is drawn: between its last two steps. */
    float shownX;
}
