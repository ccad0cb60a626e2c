package dev.tactus.examples.libgdx;

import dev.tactus.InState;
import dev.tactus.States;

/** What the player is looking at. */
@States({Screen.Menu.class, Screen.Playing.class, Screen.GameOver.class})
interface Screen {
    interface Menu extends Screen {}

    /** One ball, from its serve until it is lost. */
    interface Playing extends Screen {}

    interface GameOver extends Screen {}

    @States({Running.class, Paused.class})
    @InState(Playing.class)
    interface Pace {}

    interface Running extends Pace {}

    interface Paused extends Pace {}
}
