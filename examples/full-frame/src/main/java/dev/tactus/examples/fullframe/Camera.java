package dev.tactus.examples.fullframe;

/** Trails the ball. */
final class Camera {
    float x;

    void follow(Ball ball, float dt) {
        x += (ball.shownX - x) * Math.min(1, 10 * dt);
    }
}
