/** What it costs to call many tiny systems once each. */
@NullMarked
package dev.tactus.benchmarks.dispatch;

import org.jspecify.annotations.NullMarked;
