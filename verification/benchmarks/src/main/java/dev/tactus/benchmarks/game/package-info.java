/** A schedule with a real game's mix of plain, timed, conditional and switched-off systems. */
@NullMarked
package dev.tactus.benchmarks.game;

import org.jspecify.annotations.NullMarked;
