package dev.tactus.behaviour;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.Shared;
import java.util.concurrent.locks.LockSupport;

/** Keeps work on another thread from ending until the frame's thread waits for it, so that a missing join shows. */
@Shared
public final class Straggler {
    private final Thread driver = Thread.currentThread();

    public void linger() {
        long deadline = System.nanoTime() + SECONDS.toNanos(2);
        while (!driver.equals(Thread.currentThread())
                && driver.getState() == Thread.State.RUNNABLE
                && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(100_000);
        }
    }
}
