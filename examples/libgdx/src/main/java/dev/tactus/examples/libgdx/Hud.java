package dev.tactus.examples.libgdx;

import com.badlogic.gdx.Input.Keys;
import dev.tactus.After;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.phases.Draw;
import dev.tactus.profiler.Profiler;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the words over the scene. */
@After(Scene.class)
final class Hud {
    private @Nullable Profiler profiler;

    @Phase(Draw.class)
    static void score(Score score, Canvas canvas) {
        Font.write(canvas, "SCORE " + score.points, 0.8f, 9.2f, 0.07f, Palette.LIGHT);
        for (int i = 0; i < score.lives; i++) {
            canvas.disc(Court.WIDTH - 0.95f - i * 0.45f, 9.38f, 0.14f, Palette.ACCENT, 1);
        }
    }

    @Phase(Draw.class)
    @InState(Screen.Menu.class)
    static void menu(Canvas canvas) {
        banner(canvas, "BREAKOUT", "SPACE PLAYS. ARROWS MOVE. P PAUSES. TAB PROFILES.");
    }

    @Phase(Draw.class)
    @InState(Screen.Paused.class)
    static void paused(Canvas canvas) {
        banner(canvas, "PAUSED", "P GOES ON.");
    }

    @Phase(Draw.class)
    @InState(Screen.GameOver.class)
    static void gameOver(Canvas canvas) {
        banner(canvas, "GAME OVER", "SPACE PLAYS AGAIN.");
    }

    /** The profiler is attached only while it is shown. */
    @Phase(Draw.class)
    void profile(Keyboard keyboard, Canvas canvas, BreakoutDispatcher game) {
        if (keyboard.wasPressed(Keys.TAB)) {
            if (profiler == null) {
                profiler = Profiler.attach(game);
            } else {
                profiler.close();
                profiler = null;
            }
        }
        if (profiler != null) {
            canvas.box(0.6f, 2.4f, 10.2f, 2.7f, Palette.NIGHT, 0.8f);
            List<String> lines = profiler.table().lines().limit(10).toList();
            for (int i = 0; i < lines.size(); i++) {
                Font.write(
                        canvas,
                        lines.get(i),
                        0.8f,
                        4.75f - i * 0.24f,
                        1 / 30f,
                        i == 0 ? Palette.ACCENT : Palette.LIGHT);
            }
        }
    }

    private static void banner(Canvas canvas, String title, String hint) {
        canvas.box(0, 2.6f, Court.WIDTH, 2.8f, Palette.NIGHT, 0.75f);
        Font.write(canvas, title, (Court.WIDTH - Font.width(title, 0.2f)) / 2, 3.9f, 0.2f, Palette.LIGHT);
        Font.write(canvas, hint, (Court.WIDTH - Font.width(hint, 0.05f)) / 2, 3.1f, 0.05f, Palette.ACCENT);
    }
}
