package com.acme;

import com.badlogic.gdx.math.Vector2;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;

@Schedule(frame = DrawLastFrame.class)
public final class World {
    final Vector2 ball = new Vector2(0, 20);
}
