/**
 * A small fighting game, in which every fighter near the camera leans into its movement and turns toward where it
 * looks. Start at {@link dev.tactus.examples.arena.Arena} for the schedule and {@link dev.tactus.examples.arena.Poses}
 * for the parallel part.
 */
@NullMarked
package dev.tactus.examples.arena;

import org.jspecify.annotations.NullMarked;
