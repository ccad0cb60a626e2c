package dev.tactus.runtime.internal.time;

/** The unit of time, which divides the period of every common frame, tick and audio rate. */
public final class Ticks {
    public static final long PER_SECOND = 705_600_000L;

    private static final double LIMIT = 0x1p63;

    private Ticks() {}

    /** Rounds to the nearest unit. {@code what} names the value in the error for one that is no span of time. */
    public static long of(double seconds, String what) {
        double ticks = Math.rint(seconds * PER_SECOND);
        if (!(seconds >= 0 && fits(ticks))) {
            throw new IllegalArgumentException(
                    what + " is " + seconds + ". Give a finite number of seconds from 0 to 1.3e10.");
        }
        return (long) ticks;
    }

    /** As {@link #of}, for a span that must not be empty. */
    public static long ofInterval(double seconds) {
        long ticks = of(seconds, "The interval");
        if (seconds < 1.0 / PER_SECOND) {
            throw new IllegalArgumentException("The interval is " + seconds + ". Give at least 1/705,600,000 s.");
        }
        return ticks;
    }

    public static double toSeconds(long ticks) {
        return (double) ticks / PER_SECOND;
    }

    /** Adds a span to a time, stopping at the latest there is. */
    public static long add(long time, long span) {
        return time > Long.MAX_VALUE - span ? Long.MAX_VALUE : time + span;
    }

    public static boolean fits(double ticks) {
        return ticks < LIMIT;
    }
}
