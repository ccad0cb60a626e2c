package dev.tactus.examples.libgdx;

import com.badlogic.gdx.physics.box2d.Body;

/** The ball has bounced off a body. It holds a copy of what matters, since libGDX reuses its {@code Contact}. */
record Touch(Body other, float x, float y) {}
