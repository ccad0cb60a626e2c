package dev.tactus.race.report;

/**
 * One side of a conflict.
 *
 * @param locked whether the unit held a lock that it took itself
 * @param line the user's line, such as {@code Flock.java:21}
 */
public record Access(Unit unit, boolean writes, boolean locked, String line) {}
