package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;

/** Where a rocket or spark is, in metres, and how fast it goes. */
public final class Motion implements Component {
    static final ComponentMapper<Motion> OF = ComponentMapper.getFor(Motion.class);

    float x;
    float y;
    float vx;
    float vy;

    Motion set(float x, float y, float vx, float vy) {
        this.x = x;
        this.y = y;
        this.vx = vx;
        this.vy = vy;
        return this;
    }
}
