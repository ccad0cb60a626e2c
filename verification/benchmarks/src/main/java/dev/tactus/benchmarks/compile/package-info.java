/** What the processor adds to a run of javac. */
@NullMarked
package dev.tactus.benchmarks.compile;

import org.jspecify.annotations.NullMarked;
