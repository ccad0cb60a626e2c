/** Starts the race check: reads its options and installs the weaver. */
@NullMarked
package dev.tactus.race.agent;

import org.jspecify.annotations.NullMarked;
