/** A brick-breaking game on libGDX and Box2D. {@link dev.tactus.examples.libgdx.Breakout} is its schedule. */
@NullMarked
package dev.tactus.examples.libgdx;

import org.jspecify.annotations.NullMarked;
