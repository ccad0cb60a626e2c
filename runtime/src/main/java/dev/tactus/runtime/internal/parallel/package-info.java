/** Parallel sections and overlapped systems: what runs, and how its changes, posts and failures settle at the join. */
package dev.tactus.runtime.internal.parallel;
