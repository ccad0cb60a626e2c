package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Runs once, on {@code close}, if start-up ran. */
public interface Shutdown extends PhaseType {}
