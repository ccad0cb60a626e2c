package dev.tactus.race.report;

import org.jspecify.annotations.Nullable;

/**
 * A unit as a report names it.
 *
 * @param system its system, or null if only the stack can name it
 * @param index its element or index, or null for a whole system
 */
public record Unit(@Nullable String system, @Nullable Integer index) {}
