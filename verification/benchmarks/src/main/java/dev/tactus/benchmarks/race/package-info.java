/** What the race check costs, as the ratio of the same work with and without the agent. */
@NullMarked
package dev.tactus.benchmarks.race;

import org.jspecify.annotations.NullMarked;
