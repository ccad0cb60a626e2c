/**
 * Stand-ins for HotSpot's hints to the JIT, which it honours on the boot class path. The build renames them to the real
 * ones, which javac keeps out of reach, and leaves this package out of the jar.
 */
@NullMarked
package dev.tactus.race.jit;

import org.jspecify.annotations.NullMarked;
