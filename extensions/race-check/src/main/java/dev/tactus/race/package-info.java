/** The race check, a Java agent. Its only public type is the error that it throws. */
@NullMarked
package dev.tactus.race;

import org.jspecify.annotations.NullMarked;
