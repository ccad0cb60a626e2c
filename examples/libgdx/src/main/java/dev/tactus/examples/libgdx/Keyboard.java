package dev.tactus.examples.libgdx;

/** The keys, by libGDX's codes. A test plays by script through this. */
interface Keyboard {
    boolean isHeld(int key);

    boolean wasPressed(int key);
}
