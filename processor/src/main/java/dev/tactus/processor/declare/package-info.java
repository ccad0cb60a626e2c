/**
 * The first stage: turns the annotations of one declaration into traits. It knows no root. A mistake is replaced by
 * something harmless, so that it gives one error and hides none.
 */
@NullMarked
package dev.tactus.processor.declare;

import org.jspecify.annotations.NullMarked;
