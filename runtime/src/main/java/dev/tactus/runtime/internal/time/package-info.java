/** Clocks, fixed steps and intervals. They count in whole ticks, so that nothing drifts. */
package dev.tactus.runtime.internal.time;
