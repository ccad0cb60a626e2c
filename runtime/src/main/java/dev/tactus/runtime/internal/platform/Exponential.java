package dev.tactus.runtime.internal.platform;

/** e to a power, with the same bits on every JVM. */
public final class Exponential {
    private Exponential() {}

    public static double of(double power) {
        return StrictMath.exp(power);
    }
}
