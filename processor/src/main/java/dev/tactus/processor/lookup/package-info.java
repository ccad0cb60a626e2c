/** Cached questions about the source that every stage asks: inheritance, access, and what fields hold. */
@NullMarked
package dev.tactus.processor.lookup;

import org.jspecify.annotations.NullMarked;
