package dev.tactus;

/**
 * Marks a type as a phase: {@code interface Think extends PhaseType {}}. Phases form trees, and each runs as one
 * block.
 */
public interface PhaseType {}
