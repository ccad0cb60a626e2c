/** What {@code instrument = true} costs. */
@NullMarked
package dev.tactus.benchmarks.hooks;

import org.jspecify.annotations.NullMarked;
