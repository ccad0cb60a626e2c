/** The fourth stage: one class for each rule on declarations and bindings. Rules that need the order are in {@code check}. */
@NullMarked
package dev.tactus.processor.validate;

import org.jspecify.annotations.NullMarked;
