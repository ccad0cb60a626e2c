/** Frames of tiny systems, in which nearly all the time is the scheduler's. */
@NullMarked
package dev.tactus.benchmarks.dispatch;

import org.jspecify.annotations.NullMarked;
