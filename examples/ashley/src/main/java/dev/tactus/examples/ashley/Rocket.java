package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Component;

/** Marks what has yet to burst. */
public final class Rocket implements Component {}
