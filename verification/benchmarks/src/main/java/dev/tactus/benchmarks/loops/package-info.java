/** Loops over many elements, serial and parallel. */
@NullMarked
package dev.tactus.benchmarks.loops;

import org.jspecify.annotations.NullMarked;
