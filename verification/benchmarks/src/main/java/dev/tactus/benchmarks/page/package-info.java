/** Keeps the samples, and turns them into the tables and the chart of the performance page. */
@NullMarked
package dev.tactus.benchmarks.page;

import org.jspecify.annotations.NullMarked;
