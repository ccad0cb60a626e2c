/** What it costs to call many tiny systems once each. The build generates the systems: see {@code src/build}. */
@NullMarked
package dev.tactus.benchmarks.dispatch;

import org.jspecify.annotations.NullMarked;
