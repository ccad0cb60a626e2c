package dev.tactus.examples.libgdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Plays by script, with the real Box2D and no window. */
class BreakoutTest implements Keyboard, Canvas {
    private final Court court = new Court();
    private final Breakout root = new Breakout(court, this, this);
    private final BreakoutDispatcher game = new BreakoutDispatcher(root);
    private int held = Keys.UNKNOWN;
    private int pressed = Keys.UNKNOWN;
    private boolean inBatch;
    private int boxes;
    private float ballDrawnAt;

    @Override
    public boolean isHeld(int key) {
        return key == held;
    }

    @Override
    public boolean wasPressed(int key) {
        return key == pressed;
    }

    @Override
    public void begin() {
        assertThat(inBatch).isFalse();
        inBatch = true;
    }

    @Override
    public void end() {
        inBatch = false;
    }

    @Override
    public void box(float x, float y, float width, float height, Color color, float opacity) {
        assertThat(inBatch).isTrue();
        boxes++;
    }

    @Override
    public void disc(float x, float y, float radius, Color color, float opacity) {
        if (radius == Court.BALL_RADIUS) {
            ballDrawnAt = y;
        }
    }

    @AfterEach
    void close() {
        game.close();
        court.close();
    }

    private void press(int key) {
        pressed = key;
        frames(1);
        pressed = Keys.UNKNOWN;
        frames(1);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            boxes = 0;
            game.frame(1 / 60.0);
        }
    }

    @Test
    void aPlayerWhoFollowsTheBallSmashesBricksAndLosesNoLife() {
        press(Keys.SPACE);
        int mostSparks = 0;
        for (int i = 0; i < 60 * 20; i++) {
            held = court.ball.getPosition().x > court.paddle.getPosition().x ? Keys.RIGHT : Keys.LEFT;
            frames(1);
            mostSparks = Math.max(mostSparks, root.sparks().size);
        }
        int smashed = Court.COLUMNS * Palette.ROWS.size() - court.bricks.size;
        assertThat(smashed).isAtLeast(10);
        assertThat(root.score().points).isEqualTo(smashed * Scoring.POINTS_PER_BRICK);
        assertThat(root.score().lives).isEqualTo(Score.LIVES);
        assertThat(mostSparks).isAtLeast(120);
    }

    @Test
    void aPlayerWhoHidesLosesAndMayStartAgain() {
        frames(1);
        assertThat(game.inState(Screen.Menu.class)).isTrue();
        press(Keys.SPACE);
        held = Keys.LEFT;
        frames(60 * 60);
        assertThat(game.inState(Screen.GameOver.class)).isTrue();
        assertThat(root.sparks().size).isEqualTo(0);

        press(Keys.SPACE);
        assertThat(game.inState(Screen.Playing.class)).isTrue();
        assertThat(root.score().lives).isEqualTo(Score.LIVES);
        assertThat(court.bricks.size).isEqualTo(60);
    }

    @Test
    void aPauseHoldsBackTheServeWhileDrawingGoesOn() {
        press(Keys.SPACE);
        press(Keys.P);
        frames(600);
        assertThat(boxes).isGreaterThan(0);
        press(Keys.P);
        frames(50);
        assertThat(court.served).isFalse();
        frames(15);
        assertThat(court.served).isTrue();
    }

    @Test
    void theBallIsDrawnBetweenTwoSteps() {
        press(Keys.SPACE);
        frames(70);
        game.frame(1 / 120.0);
        assertThat(court.ball.getPosition().y).isGreaterThan(court.ballBefore.y);
        assertThat(ballDrawnAt).isWithin(1e-4f).of((court.ballBefore.y + court.ball.getPosition().y) / 2);
    }

    @Test
    void tabShowsAndHidesTheProfiler() {
        frames(1);
        int plain = boxes;
        press(Keys.TAB);
        assertThat(boxes).isGreaterThan(plain + 100);
        press(Keys.TAB);
        assertThat(boxes).isEqualTo(plain);
    }
}
