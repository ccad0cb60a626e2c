package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.physics.box2d.Body;

/** A brick, by its centre. */
record Brick(float x, float y, Color color, Body body) {
    static final float WIDTH = 1.1f;
    static final float HEIGHT = 0.4f;
}
