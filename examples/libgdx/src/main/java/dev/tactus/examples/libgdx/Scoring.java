package dev.tactus.examples.libgdx;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;

/** The rules of a match. */
final class Scoring {
    static final int POINTS_PER_BRICK = 10;

    private Scoring() {}

    @RunOn(NewMatch.class)
    static void begin(Court court, Score score, Dispatcher game) {
        score.points = 0;
        score.lives = Score.LIVES;
        court.buildWall();
        game.setState(Screen.Playing.class);
    }

    @OnEnter(Screen.Playing.class)
    static void serve(Court court, Tasks tasks, Dispatcher game) {
        court.served = false;
        game.resetTimer(Physics.class);
        tasks.whileIn(Screen.Playing.class).onGameClock().delay(1, court::serve);
    }

    /** A brick that was touched twice in one frame has lost its user data by the second time. */
    @RunOn(Touch.class)
    @Phase(PostPhysics.class)
    static void smash(Touch touch, Court court, Score score, Events<Brick> smashed) {
        if (touch.other().getUserData() instanceof Brick brick) {
            court.remove(brick);
            score.points += POINTS_PER_BRICK;
            smashed.fire(brick);
        }
    }

    @InState(Screen.Playing.class)
    static void judge(Court court, Score score, Dispatcher game) {
        if (court.bricks.isEmpty()) {
            court.buildWall();
            game.restartState(Screen.Playing.class);
        } else if (court.served && court.ball.getPosition().y < -1) {
            court.served = false;
            game.restartState(--score.lives == 0 ? Screen.GameOver.class : Screen.Playing.class);
        }
    }
}
