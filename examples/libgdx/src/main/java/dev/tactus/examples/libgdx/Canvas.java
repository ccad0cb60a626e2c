package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;

/** What the game is drawn on, in the court's metres, with y upwards. */
interface Canvas {
    /** Opens the batch that all drawing goes into. */
    void begin();

    /** Sends the batch to the screen. */
    void end();

    void box(float x, float y, float width, float height, Color color, float opacity);

    void disc(float x, float y, float radius, Color color, float opacity);
}
