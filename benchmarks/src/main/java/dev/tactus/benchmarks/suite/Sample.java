package dev.tactus.benchmarks.suite;

/** What one fork measured, for each operation. */
record Sample(double nanos, double bytes) {}
