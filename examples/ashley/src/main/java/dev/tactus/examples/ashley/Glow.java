package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;

/** How long a spark has left. */
public final class Glow implements Component {
    static final ComponentMapper<Glow> OF = ComponentMapper.getFor(Glow.class);

    float seconds;

    Glow set(float seconds) {
        this.seconds = seconds;
        return this;
    }
}
