package dev.tactus.race.report;

/**
 * One side of a conflict.
 *
 * @param line the user's line, such as {@code Flock.java:21}
 */
public record Access(Unit unit, boolean writes, String line) {}
