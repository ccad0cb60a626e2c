package dev.tactus.profiler.internal;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What the JVM counts of garbage. Android and a trimmed runtime lack the classes, and then a figure is unknown. */
public final class JvmCounters {
    public static final long UNKNOWN = -1;

    private static final Counter ABSENT = () -> UNKNOWN;

    /** Counters that know nothing, and cost nothing. */
    public static final JvmCounters NONE = new JvmCounters(ABSENT, ABSENT);

    private interface Counter {
        long read();
    }

    private final Counter allocation;
    private final Counter pauses;

    private JvmCounters(Counter allocation, Counter pauses) {
        this.allocation = allocation;
        this.pauses = pauses;
    }

    public static JvmCounters ofThisJvm() {
        Counter allocation = ABSENT;
        Counter pauses = ABSENT;
        try {
            pauses = new Pauses();
            allocation = new Allocation();
        } catch (LinkageError | ClassCastException | UnsupportedOperationException e) {
            // What this JVM lacks stays absent.
        }
        return new JvmCounters(allocation, pauses);
    }

    /** The sum of two counts, which is unknown if either is. */
    public static long sum(long one, long other) {
        return one < 0 || other < 0 ? UNKNOWN : one + other;
    }

    /** The bytes that the current thread has allocated so far. They are unknown on a virtual thread too. */
    long allocatedBytes() {
        return allocation.read();
    }

    /** How long the collector has stopped the program so far, in steps of a millisecond. */
    long pauseNanos() {
        return pauses.read();
    }

    private static final class Allocation implements Counter {
        private final com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

        Allocation() {
            read();
            long first = read();
            if (read() != first) {
                throw new UnsupportedOperationException("Early updates of Java 8 allocate for each reading.");
            }
        }

        @Override
        public long read() {
            return threads.getThreadAllocatedBytes(Thread.currentThread().getId());
        }
    }

    private static final class Pauses implements Counter {
        private final List<GarbageCollectorMXBean> collectors = new ArrayList<>();

        Pauses() {
            for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
                // These count work that runs beside the program.
                if (!collector.getName().contains("Cycles")
                        && !collector.getName().contains("Concurrent")) {
                    collectors.add(collector);
                }
            }
        }

        @Override
        public long read() {
            long millis = 0;
            for (int i = 0; i < collectors.size(); i++) {
                millis += Math.max(0, collectors.get(i).getCollectionTime());
            }
            return TimeUnit.MILLISECONDS.toNanos(millis);
        }
    }
}
