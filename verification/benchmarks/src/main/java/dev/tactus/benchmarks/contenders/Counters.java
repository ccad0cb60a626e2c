package dev.tactus.benchmarks.contenders;

/** What the systems work on: each adds {@code dt} to a value of its own. */
public final class Counters {
    final float[] values;
    boolean wanted = true;

    public Counters(int systems) {
        values = new float[systems];
    }

    /** The condition of the systems that have one. */
    static boolean isWanted(Counters counters) {
        return counters.wanted;
    }
}
