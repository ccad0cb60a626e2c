/** Fleks as a host: {@code ScheduledWorld} wraps the game's world. */
package dev.tactus.fleks;
