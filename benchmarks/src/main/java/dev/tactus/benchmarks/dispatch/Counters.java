package dev.tactus.benchmarks.dispatch;

/** What the systems work on: each adds {@code dt} to a value of its own. */
final class Counters {
    final float[] values;

    Counters(int systems) {
        values = new float[systems];
    }
}
