package dev.tactus.benchmarks.startup;

import dev.tactus.benchmarks.contenders.Counters;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Sample;

/** Loads and builds one game and runs its first frame. It does nothing beforehand that would warm the JVM up. */
public final class FirstFrame {
    private FirstFrame() {}

    /** Takes the name of a contender, its generated class, and the number of systems. */
    public static void main(String[] args) {
        Counters counters = new Counters(Integer.parseInt(args[2]));
        long start = System.nanoTime();
        Scheduler.load(args[1], counters).update(1f / 60);
        long nanos = System.nanoTime() - start;
        System.out.println(new Sample(args[0], nanos, Double.NaN).toLine());
    }
}
