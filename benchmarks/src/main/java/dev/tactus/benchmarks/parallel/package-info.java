/** Parallel sections beside the JDK's pools: the arena's poses, and a section with nothing in it. */
@NullMarked
package dev.tactus.benchmarks.parallel;

import org.jspecify.annotations.NullMarked;
