/** The threads behind {@code Workers}, and what each knows of the section that it is in. For generated code alone. */
package dev.tactus.runtime.internal.pool;
