/** One game on each of the three hosts, beside that engine's own loop. */
package dev.tactus.benchmarks.engines;
