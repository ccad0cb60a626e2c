/** A tiny networked game that uses every part of the standard frame, and prints what runs in it. */
@NullMarked
package dev.tactus.examples.fullframe;

import org.jspecify.annotations.NullMarked;
