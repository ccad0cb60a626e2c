package dev.tactus.examples.fullframe;

/** A copy of all that drawing reads, so that the simulation can go on meanwhile. */
final class Snapshot {
    float ballX;
    float cameraX;
}
