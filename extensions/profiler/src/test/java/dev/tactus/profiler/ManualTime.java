package dev.tactus.profiler;

import dev.tactus.runtime.TimeSource;
import java.util.concurrent.atomic.AtomicLong;

/** A clock that moves only when a system says that it has worked. */
final class ManualTime implements TimeSource {
    private final AtomicLong now = new AtomicLong(Long.MAX_VALUE - 1_000_000);

    void work(long micros) {
        now.addAndGet(micros * 1_000);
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
