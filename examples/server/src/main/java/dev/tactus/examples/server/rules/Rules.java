package dev.tactus.examples.server.rules;

import dev.tactus.SystemBundle;

/** The systems that both sides list. They all run in {@link Tick}. */
@SystemBundle({Movement.class, Scoring.class})
public interface Rules {}
