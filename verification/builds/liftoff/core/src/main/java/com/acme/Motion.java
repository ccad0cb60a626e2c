package com.acme;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Vector2;
import dev.tactus.Phase;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Physics;

final class Motion {
    @Phase(Physics.class)
    static void roll(Vector2 ball, float dt) {
        ball.x += 3 * dt;
    }

    @Phase(Draw.class)
    static void draw(Vector2 ball) {
        Gdx.app.log("ball", "height " + ball.y);
    }
}
