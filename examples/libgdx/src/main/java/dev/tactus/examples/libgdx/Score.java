package dev.tactus.examples.libgdx;

/** How the match stands. */
final class Score {
    static final int LIVES = 3;

    int points;
    int lives = LIVES;
}
