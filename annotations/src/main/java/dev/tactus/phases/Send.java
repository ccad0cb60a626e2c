package dev.tactus.phases;

import dev.tactus.Every;
import dev.tactus.PhaseType;

/** Outgoing replication, 20 times a second of real time. */
@Every(seconds = 0.05)
public interface Send extends PhaseType {}
