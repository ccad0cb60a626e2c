package dev.tactus.examples.openworld;

import dev.tactus.States;

/** Whether the player is in the game or in a menu. A script has a block for each. */
@States({Mode.Game.class, Mode.Menu.class})
interface Mode {
    interface Game extends Mode {}

    interface Menu extends Mode {}
}
