package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Blends the last two physics steps by {@code FrameTime.alpha()}. */
public interface Interpolate extends PhaseType {}
