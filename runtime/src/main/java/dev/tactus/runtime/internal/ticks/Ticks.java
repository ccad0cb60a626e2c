package dev.tactus.runtime.internal.ticks;

/** The unit of time, which divides the period of every common frame, tick and audio rate. */
public final class Ticks {
    public static final long PER_SECOND = 705_600_000L;

    private static final double LIMIT = 0x1p63;

    /** Adding this rounds to a whole number, which then stands in the low bits of the sum. */
    private static final double WHOLE = 0x1p52;

    private static final long WHOLE_BITS = Double.doubleToRawLongBits(WHOLE);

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

    /**
     * As {@link #of} for up to a second, in fewer instructions. For any other number, valid or not, the result is over
     * a second, or 0, or less.
     */
    public static long ofShort(double seconds) {
        return Double.doubleToRawLongBits(seconds * PER_SECOND + WHOLE) ^ WHOLE_BITS;
    }

    /**
     * {@link #ofShort} in seconds again, with no wait for a long or a division. For every span up to a second, the
     * product gives the same float as the quotient.
     */
    public static float roundShort(double seconds) {
        return (float) ((seconds * PER_SECOND + WHOLE - WHOLE) * (1.0 / PER_SECOND));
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

    /** Adds two spans, stopping at the longest there is. */
    public static long add(long a, long b) {
        long sum = a + b;
        return sum < 0 ? Long.MAX_VALUE : sum;
    }

    public static boolean fits(double ticks) {
        return ticks < LIMIT;
    }
}
