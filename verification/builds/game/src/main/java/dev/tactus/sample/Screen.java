package dev.tactus.sample;

import dev.tactus.States;

/** A state machine. */
@States({Screen.Playing.class, Screen.Over.class})
interface Screen {
    interface Playing extends Screen {}

    interface Over extends Screen {}
}
