/** The same systems under each scheduler. The build generates the systems themselves: see {@code src/build}. */
@NullMarked
package dev.tactus.benchmarks.contenders;

import org.jspecify.annotations.NullMarked;
