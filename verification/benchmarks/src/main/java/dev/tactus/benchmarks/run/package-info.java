/** Runs the comparisons in rounds, each fork in a JVM of its own. Start at {@link dev.tactus.benchmarks.run.Suite}. */
@NullMarked
package dev.tactus.benchmarks.run;

import org.jspecify.annotations.NullMarked;
