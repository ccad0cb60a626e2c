package dev.tactus.examples.libgdx;

/** The player has asked for a match. */
record NewMatch() {}
