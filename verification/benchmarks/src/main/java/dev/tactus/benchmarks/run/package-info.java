/** Runs the comparisons under JMH, and prints and draws their results. */
@NullMarked
package dev.tactus.benchmarks.run;

import org.jspecify.annotations.NullMarked;
