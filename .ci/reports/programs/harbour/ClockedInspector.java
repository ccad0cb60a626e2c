package dev.tactus.inspector;

import dev.tactus.runtime.TimeSource;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Starts an inspector by a clock that only the game moves, so that a busy machine makes no frame slow or hung. */
public final class ClockedInspector implements TimeSource {
    private static final AtomicLong NANOS = new AtomicLong();

    public static Inspector start(int port) {
        Inspector inspector = new Inspector(port, new ClockedInspector());
        System.out.println(inspector.address());
        return inspector;
    }

    public static void pass(int seconds) {
        NANOS.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
    }

    /** Each reading takes a microsecond, so that every call has a time. */
    @Override
    public long nanoTime() {
        return NANOS.addAndGet(1_000);
    }

    @Override
    public void waitUntil(long deadline) {
        NANOS.set(deadline);
    }
}
