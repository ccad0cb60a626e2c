/** Parallel sections at their extremes: with no work, and with uneven work. */
@NullMarked
package dev.tactus.benchmarks.sections;

import org.jspecify.annotations.NullMarked;
