/** The threads behind {@code Workers} and {@code @Overlapped}, and how work is shared out among them. */
package dev.tactus.runtime.internal.pool;
