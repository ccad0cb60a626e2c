package dev.tactus.behaviour;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** What a test can learn about memory. */
public final class Heap {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Heap() {}

    public static long bytesInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /**
     * What this thread allocates in 500 runs of a frame. It is the quietest of ten such batches, since buffers grow and
     * classes load at first, and the JVM allocates a little when it compiles.
     */
    public static long steadyAllocation(Runnable frame) {
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 10; batch++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 500; i++) {
                frame.run();
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
