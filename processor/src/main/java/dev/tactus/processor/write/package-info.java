/** Writes a layout as Java. It decides nothing but how the text looks. */
@NullMarked
package dev.tactus.processor.write;

import org.jspecify.annotations.NullMarked;
