/** The loop of a {@code @ForEach} system, serial and parallel, with one class for each kind of container. */
@NullMarked
package dev.tactus.processor.layout.loops;

import org.jspecify.annotations.NullMarked;
