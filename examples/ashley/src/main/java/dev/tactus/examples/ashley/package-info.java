/**
 * A firework show made of ordinary Ashley systems, which run the same under Tactus as under {@code Engine.update}.
 * {@link dev.tactus.examples.ashley.ScheduledEngine} is the adapter to copy, and {@link
 * dev.tactus.examples.ashley.Show} the schedule.
 */
package dev.tactus.examples.ashley;
