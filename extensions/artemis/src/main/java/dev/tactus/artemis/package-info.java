/** artemis-odb as a host: {@link dev.tactus.artemis.ScheduledStrategy} is the world's invocation strategy. */
package dev.tactus.artemis;
