/**
 * Turns {@code source} into the model, and reports what is wrong with a declaration by itself. This is the only
 * place that reads annotations. A mistake is replaced by something harmless, so that it gives one error and hides none.
 */
@NullMarked
package dev.tactus.processor.read;

import org.jspecify.annotations.NullMarked;
