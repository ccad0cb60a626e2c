package dev.tactus.examples.fullframe;

/** The ball has hit the wall. */
record Contact(float speed) {}
