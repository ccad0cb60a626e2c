package dev.tactus.examples.libgdx;

import com.badlogic.gdx.utils.Array;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.Physics;

/** The schedule, and the resources that its systems take. */
@Schedule(
        value = {Screens.class, Paddle.class, Flight.class, Scoring.class, Sparks.class, Scene.class, Hud.class},
        frame = DrawLastFrame.class,
        rates = @Rate(of = Physics.class, hz = 60),
        instrument = true)
record Breakout(Court court, Score score, Array<Brick> bricks, Array<Spark> sparks, Keyboard keyboard, Canvas canvas) {
    Breakout(Court court, Keyboard keyboard, Canvas canvas) {
        this(court, new Score(), court.bricks, new Array<>(false, 1024), keyboard, canvas);
    }
}
