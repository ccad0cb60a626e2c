/** Ashley as a host: {@link dev.tactus.ashley.ScheduledEngine} stands in for the game's engine. */
package dev.tactus.ashley;
