/** What a population costs: for a member that always runs, for one that waits, and for a whole world. */
@NullMarked
package dev.tactus.benchmarks.levels;

import org.jspecify.annotations.NullMarked;
