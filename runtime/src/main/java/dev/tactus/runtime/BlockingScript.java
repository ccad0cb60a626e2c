package dev.tactus.runtime;

/** A script that waits in the middle of a method. It has a thread of its own, but never runs while the frame does. */
public interface BlockingScript {
    /** Runs the whole script. */
    void run(Waiter waiter) throws Exception;
}
