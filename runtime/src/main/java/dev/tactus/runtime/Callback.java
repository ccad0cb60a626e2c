package dev.tactus.runtime;

/** Code that joins an open phase while the program runs. */
public interface Callback {
    /** Runs once in each pass of the phase, with the phase's {@code dt} in seconds. */
    void run(float dt);
}
