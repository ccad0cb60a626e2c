package dev.tactus.examples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tactus.inspector.Inspector;

/** The game inside libGDX: its keyboard, its canvas, and one {@code frame} for each {@code render}. */
@SuppressWarnings("NullAway.Init") // libGDX calls create first.
final class Window extends ApplicationAdapter implements Keyboard, Canvas {
    private final FitViewport viewport = new FitViewport(Court.WIDTH, Court.HEIGHT);
    private ShapeRenderer shapes;
    private Court court;
    private BreakoutDispatcher game;

    @Override
    public void create() {
        shapes = new ShapeRenderer();
        court = new Court();
        game = new BreakoutDispatcher(new Breakout(court, this, this));
        if (Boolean.getBoolean("inspect")) {
            Inspector.start().watch(game);
        }
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    @Override
    public void render() {
        game.frame(Math.max(0, Gdx.graphics.getDeltaTime()));
    }

    @Override
    public void begin() {
        ScreenUtils.clear(Color.BLACK);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
    }

    @Override
    public void end() {
        shapes.end();
    }

    @Override
    public void dispose() {
        game.close();
        court.close();
        shapes.dispose();
    }

    @Override
    public boolean isHeld(int key) {
        return Gdx.input.isKeyPressed(key);
    }

    @Override
    public boolean wasPressed(int key) {
        return Gdx.input.isKeyJustPressed(key);
    }

    @Override
    public void box(float x, float y, float width, float height, Color color, float opacity) {
        shapes.setColor(color.r, color.g, color.b, opacity);
        shapes.rect(x, y, width, height);
    }

    @Override
    public void disc(float x, float y, float radius, Color color, float opacity) {
        shapes.setColor(color.r, color.g, color.b, opacity);
        shapes.circle(x, y, radius, 24);
    }
}
