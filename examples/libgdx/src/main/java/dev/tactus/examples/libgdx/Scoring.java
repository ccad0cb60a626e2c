package dev.tactus.examples.libgdx;

import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.PostPhysics;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;

/** The rules of a match. */
final class Scoring {
    static final int POINTS_PER_BRICK = 10;
    private static final double SERVE_SECONDS = 1;

    private final Court court;
    private final Score score;
    private final Tasks tasks;

    Scoring(Court court, Score score, Tasks tasks) {
        this.court = court;
        this.score = score;
        this.tasks = tasks.onGameClock();
    }

    @RunOn(NewMatch.class)
    void begin() {
        score.points = 0;
        score.lives = Score.LIVES;
        court.buildWall();
        serveSoon();
    }

    /** A brick that was touched twice in one frame has lost its user data by the second time. */
    @RunOn(Touch.class)
    @Phase(PostPhysics.class)
    void smash(Touch touch, Events<Brick> smashed) {
        if (touch.other().getUserData() instanceof Brick brick) {
            court.remove(brick);
            score.points += POINTS_PER_BRICK;
            smashed.fire(brick);
        }
    }

    @InState(Screen.Playing.class)
    void judge(Dispatcher game) {
        if (court.bricks.isEmpty()) {
            court.buildWall();
            serveSoon();
        } else if (court.served && court.ball.getPosition().y < -1) {
            court.served = false;
            score.lives--;
            if (score.lives == 0) {
                game.setState(Screen.GameOver.class);
            } else {
                serveSoon();
            }
        }
    }

    private void serveSoon() {
        court.served = false;
        tasks.delay(SERVE_SECONDS, () -> {
            court.served = true;
            court.ball.setLinearVelocity(4, 8);
        });
    }
}
