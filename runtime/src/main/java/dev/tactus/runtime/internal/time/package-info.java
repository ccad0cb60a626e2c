/** Clocks, fixed steps and intervals, counted in integers so that nothing drifts. For generated code alone. */
package dev.tactus.runtime.internal.time;
