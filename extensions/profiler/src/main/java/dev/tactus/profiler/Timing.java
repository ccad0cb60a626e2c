package dev.tactus.profiler;

/** How long the calls of one system took, and what they allocated. */
public final class Timing {
    private final String system;
    private final long calls;
    private final long totalNanos;
    private final long p99Nanos;
    private final long maxNanos;
    private final long allocatedBytes;

    Timing(String system, long calls, long totalNanos, long p99Nanos, long maxNanos, long allocatedBytes) {
        this.system = system;
        this.calls = calls;
        this.totalNanos = totalNanos;
        this.p99Nanos = p99Nanos;
        this.maxNanos = maxNanos;
        this.allocatedBytes = allocatedBytes;
    }

    /** The system's qualified name. */
    public String system() {
        return system;
    }

    /** How often it ran. A loop over elements is one call. */
    public long calls() {
        return calls;
    }

    /** The time of all calls together. */
    public long totalNanos() {
        return totalNanos;
    }

    /** The time of an average call. */
    public double meanNanos() {
        return (double) totalNanos / calls;
    }

    /** The time that 99 calls in 100 stayed within. It may be up to 7% too high. */
    public long p99Nanos() {
        return p99Nanos;
    }

    /** The time of the longest call. */
    public long maxNanos() {
        return maxNanos;
    }

    /**
     * The bytes that all calls together allocated, or -1 where the JVM cannot tell: on Android, on a virtual thread, or
     * without the module {@code jdk.management}.
     */
    public long allocatedBytes() {
        return allocatedBytes;
    }
}
