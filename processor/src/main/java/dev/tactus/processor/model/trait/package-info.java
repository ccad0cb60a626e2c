/** What annotations say of a system or phase: one class for each kind of trait, and the values that those hold. */
@NullMarked
package dev.tactus.processor.model.trait;

import org.jspecify.annotations.NullMarked;
