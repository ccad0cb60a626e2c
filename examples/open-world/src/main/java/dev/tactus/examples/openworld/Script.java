package dev.tactus.examples.openworld;

/** What a quest or a thing does in its turn. {@code dt} is the time since its last turn in that mode. */
interface Script {
    Script IDLE = dt -> {};

    void gameMode(float dt);

    default void menuMode(float dt) {}
}
