/** Races for jcstress. Any outcome that a test does not list fails it. */
@NullMarked
package dev.tactus.stress;

import org.jspecify.annotations.NullMarked;
