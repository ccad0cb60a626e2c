/**
 * Adds the recorder's calls to classes as they are loaded.
 *
 * <p>This code may run while the JVM links a lambda, so it uses none itself, and no streams or records.
 */
@NullMarked
package dev.tactus.race.weave;

import org.jspecify.annotations.NullMarked;
