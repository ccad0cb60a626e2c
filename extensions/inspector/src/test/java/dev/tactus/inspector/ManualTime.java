package dev.tactus.inspector;

import dev.tactus.runtime.TimeSource;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** A clock that moves only when a test says so. */
final class ManualTime implements TimeSource {
    private final AtomicLong now = new AtomicLong();

    void pass(Duration duration) {
        now.addAndGet(duration.toNanos());
    }

    @Override
    public long nanoTime() {
        return now.get();
    }

    @Override
    public void waitUntil(long deadline) {
        now.set(deadline);
    }
}
