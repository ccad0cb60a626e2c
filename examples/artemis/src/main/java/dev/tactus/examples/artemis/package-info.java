/**
 * A meteor shower made of ordinary artemis-odb systems, which run the same under Tactus as under {@code World.process}.
 * {@link dev.tactus.examples.artemis.ScheduledStrategy} is the adapter to copy, and {@link
 * dev.tactus.examples.artemis.Moon} the schedule.
 */
package dev.tactus.examples.artemis;
