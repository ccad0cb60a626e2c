/**
 * Records what each unit reads and writes, and finds the conflicts.
 *
 * <p>Units run one after another and are numbered. An earlier access could have run beside the present one just if its
 * number lies between the start of an open section and that section's present unit, so no vector clocks are needed.
 *
 * <p>The JDK's collections call this package. Code here that uses one of them first mutes its {@code ThreadState}.
 */
@NullMarked
package dev.tactus.race.record;

import org.jspecify.annotations.NullMarked;
