/** Follows references by reflection, to learn what leads to an object. No ordinary access comes here. */
@NullMarked
package dev.tactus.race.heap;

import org.jspecify.annotations.NullMarked;
