package dev.tactus.runtime;

/** Wall time, for a {@link GameLoop} and the budget of {@link Tasks}. A test supplies one that it moves by hand. */
public interface TimeSource {
    /** {@link System#nanoTime}. It waits by parking, and spins through the last millisecond. */
    TimeSource SYSTEM = new SystemTime();

    /** The nanoseconds since some fixed moment. Only differences count, so it may be negative or wrap around. */
    long nanoTime();

    /** Waits until {@link #nanoTime} reaches the deadline. It may return early: the caller then asks again. */
    void waitUntil(long deadline);
}
