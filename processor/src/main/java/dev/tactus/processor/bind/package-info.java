/** The third stage: gives each method of the inventory its receiver and its arguments, and returns the {@code Bindings}. */
@NullMarked
package dev.tactus.processor.bind;

import org.jspecify.annotations.NullMarked;
