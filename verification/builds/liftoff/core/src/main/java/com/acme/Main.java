package com.acme;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;

public class Main extends ApplicationAdapter {
    public WorldDispatcher game;

    @Override
    public void create() {
        game = new WorldDispatcher(new World());
    }

    @Override
    public void render() {
        game.frame(Math.max(0, Gdx.graphics.getDeltaTime()));
    }

    @Override
    public void dispose() {
        game.close();
    }
}
