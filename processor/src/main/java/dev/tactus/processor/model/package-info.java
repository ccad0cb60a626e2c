/** Immutable values that say what a schedule is, and what it compiled to. They know nothing of how they are written. */
@NullMarked
package dev.tactus.processor.model;

import org.jspecify.annotations.NullMarked;
