package dev.tactus.runtime.internal.platform;

/** GWT's copy: libGDX's Box2D brings a {@code StrictMath} that has no {@code exp}, and GWT's own is not strict. */
public final class Exponential {
    private Exponential() {}

    public static double of(double power) {
        return Math.exp(power);
    }
}
