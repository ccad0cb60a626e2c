package dev.tactus.examples.fullframe;

/** Stands for the graphics device. Only drawing touches it during a frame. */
final class Screen {
    String picture = "";
}
