package dev.tactus.benchmarks.contenders;

/** A whole game, and also the interface that a game with no scheduler gives its systems. */
public interface Updatable {
    void update(float dt);
}
