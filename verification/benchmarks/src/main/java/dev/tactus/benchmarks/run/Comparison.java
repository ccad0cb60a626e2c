package dev.tactus.benchmarks.run;

import java.util.List;

/** One piece of work, and the forks that make a round of it. The first sample of the first is the baseline. */
record Comparison(String part, String work, List<Fork> forks) {}
