package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;

/** A fleck of light. */
final class Spark {
    final Color color;
    float x;
    float y;
    float speedX;
    float speedY;
    float life = 1;

    Spark(float x, float y, Color color) {
        this.x = x;
        this.y = y;
        this.color = color;
    }
}
