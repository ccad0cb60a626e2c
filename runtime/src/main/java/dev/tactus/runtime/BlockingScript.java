package dev.tactus.runtime;

/**
 * A script that waits in the middle of a method. It has a thread of its own, but never runs while the frame does.
 *
 * <p>Cancelling it, or closing the dispatcher, makes its wait throw an {@link Error}, and its {@code finally} blocks
 * have run when that call returns. During {@code close} they can no longer fire events or start tasks. A script that
 * keeps swallowing the error is reported and left parked.
 */
public interface BlockingScript {
    /** Runs the whole script. */
    void run(Waiter waiter) throws Exception;
}
