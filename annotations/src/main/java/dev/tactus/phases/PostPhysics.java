package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Handles contact events, once all of the frame's steps are done. */
public interface PostPhysics extends PhaseType {}
