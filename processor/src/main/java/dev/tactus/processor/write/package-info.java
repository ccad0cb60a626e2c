/**
 * Writes a plan as Java. All that surrounds a call is a {@link dev.tactus.processor.write.Wrapper}, and {@link
 * dev.tactus.processor.write.Wrappers} alone knows their order. A field or parameter is added when code first asks for
 * it, so a feature that is not used leaves nothing behind.
 */
@NullMarked
package dev.tactus.processor.write;

import org.jspecify.annotations.NullMarked;
