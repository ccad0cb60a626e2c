/** Clocks, fixed steps, intervals and the game loop. */
package dev.tactus.behaviour.time;
