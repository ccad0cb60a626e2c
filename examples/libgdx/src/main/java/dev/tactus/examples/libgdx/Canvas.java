package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;

/** What the game is drawn on, in the court's metres, with y upwards. */
interface Canvas {
    void box(float x, float y, float width, float height, Color color, float opacity);

    void disc(float x, float y, float radius, Color color, float opacity);
}
