package dev.tactus.benchmarks.dispatch;

/** The interface that a game with no scheduler gives its systems. */
interface Updatable {
    void update(float dt);
}
