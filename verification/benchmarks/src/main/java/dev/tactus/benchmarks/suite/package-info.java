/**
 * What a benchmark needs to join the suite. To add a comparison, write a JMH class with one method for each contender,
 * and mark the one that the others are measured against as the {@link dev.tactus.benchmarks.suite.Baseline}. Its package is its
 * part. Where a few per cent matter, let the contenders take {@link dev.tactus.benchmarks.suite.Turns} instead.
 */
@NullMarked
package dev.tactus.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
