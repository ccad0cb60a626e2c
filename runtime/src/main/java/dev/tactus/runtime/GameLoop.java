package dev.tactus.runtime;

import dev.tactus.Shared;
import dev.tactus.runtime.internal.dispatch.Frames;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs frames at a steady rate, for a program with no engine to do that, such as a server. Every frame has a {@code dt}
 * of 1/hz, which the game clock's default cap never cuts. Frame n is due n/hz after the first, so lateness never adds
 * up: late frames run back to back until the loop has caught up.
 */
@Shared
public final class GameLoop {
    private static final double NANOS_PER_SECOND = 1e9;

    private final double hz;
    private final TimeSource time;
    private final AtomicReference<@Nullable RuntimeThread> runner = new AtomicReference<>();
    private volatile double maxCatchUp = 0.25;
    private volatile long droppedFrames;
    private volatile boolean stopped;

    /** Makes a loop of this many frames a second, on the machine's clock. */
    public GameLoop(double hz) {
        this(hz, TimeSource.SYSTEM);
    }

    /**
     * Makes a loop of this many frames a second, on the given clock.
     *
     * @throws IllegalArgumentException unless the rate is from 0.000001 to 1,000,000
     */
    public GameLoop(double hz, TimeSource time) {
        if (!(hz >= 1e-6 && hz <= 1e6)) {
            throw new IllegalArgumentException(
                    "The rate is " + hz + ". Give a number of frames a second from 0.000001 to 1,000,000.");
        }
        this.hz = hz;
        this.time = Objects.requireNonNull(time, "The time source is null.");
    }

    /**
     * Sets how far the loop may fall behind, 0.25 s at first. Frames beyond that are dropped, with their time.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public void setMaxCatchUp(double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException(
                    "The catch-up is " + seconds + ". Give a finite number of seconds, 0 or more.");
        }
        maxCatchUp = seconds;
    }

    /** How many frames have been dropped because the loop was too far behind. */
    public long droppedFrames() {
        return droppedFrames;
    }

    /**
     * Runs frames on this thread, the first at once, until {@link #stop} is called, the thread is interrupted or the
     * dispatcher is closed. It leaves the dispatcher open and the interrupt set. A frame waits for any other thread
     * that is inside the dispatcher. What a frame throws comes out of here, and the loop may then be run again.
     *
     * @throws IllegalStateException if the loop is running already
     */
    public void run(Dispatcher dispatcher) {
        Objects.requireNonNull(dispatcher, "The dispatcher is null.");
        if (!runner.compareAndSet(null, RuntimeThread.current())) {
            throw new IllegalStateException("This loop is running already. Give each dispatcher a loop of its own.");
        }
        try {
            pace(dispatcher);
        } finally {
            runner.set(null);
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the runner writes the count.
    private void pace(Dispatcher dispatcher) {
        long start = time.nanoTime();
        long frame = 0;
        while (!stopped && !RuntimeThread.isInterrupted() && !Frames.isClosed(dispatcher)) {
            long deadline = start + Math.round(frame * NANOS_PER_SECOND / hz);
            long late = time.nanoTime() - deadline;
            if (late < 0) {
                time.waitUntil(deadline);
            } else {
                long behind = (long) (late * hz / NANOS_PER_SECOND);
                long dropped = Math.max(0, behind - (long) (maxCatchUp * hz));
                droppedFrames += dropped;
                frame += dropped + 1;
                Frames.tick(dispatcher, 1 / hz);
            }
        }
    }

    /**
     * Makes {@link #run} return, after the frame that is running if there is one. Any thread or system may call this. A
     * stopped loop stays stopped, so a call that comes before {@code run} is not lost.
     */
    public void stop() {
        // The runner writes itself and then reads the flag, so at least one side sees the other.
        stopped = true;
        RuntimeThread.unpark(runner.get());
    }
}
