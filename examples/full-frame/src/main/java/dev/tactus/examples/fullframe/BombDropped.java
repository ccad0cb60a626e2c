package dev.tactus.examples.fullframe;

/** A packet from the server. */
record BombDropped(double fuseSeconds) {}
