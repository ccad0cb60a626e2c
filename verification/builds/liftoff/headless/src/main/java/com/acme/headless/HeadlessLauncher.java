package com.acme.headless;

import com.acme.Main;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;

/** Plays one frame. Its call of the dispatcher compiles only if {@code core} exposes the runtime. */
public final class HeadlessLauncher {
    public static void main(String[] args) {
        new HeadlessApplication(new Main() {
            @Override
            public void render() {
                if (!game.clock().isPaused()) {
                    super.render();
                    game.clock().pause();
                }
                Gdx.app.exit();
            }
        });
    }
}
