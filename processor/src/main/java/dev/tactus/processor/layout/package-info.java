/**
 * Turns a plan into the fields and methods of its dispatcher, as values. Each piece of the plan gives a {@link
 * dev.tactus.processor.layout.code.Fragment}: its statements, with the declarations that they need. So a feature that a
 * schedule does not use leaves nothing behind.
 */
@NullMarked
package dev.tactus.processor.layout;

import org.jspecify.annotations.NullMarked;
