package dev.tactus.examples.libgdx;

import dev.tactus.States;

/** What the player is looking at. */
@States({Screen.Menu.class, Screen.Playing.class, Screen.Paused.class, Screen.GameOver.class})
interface Screen {
    interface Menu extends Screen {}

    interface Playing extends Screen {}

    interface Paused extends Screen {}

    interface GameOver extends Screen {}
}
