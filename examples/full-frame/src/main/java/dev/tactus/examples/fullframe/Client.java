package dev.tactus.examples.fullframe;

import dev.tactus.Schedule;
import dev.tactus.phases.RenderStep;

/** The schedule and its resources. The phases, and not this list, put the classes in order. */
@Schedule(
        value = {Controls.class, Rendering.class, Replication.class, Motion.class},
        open = RenderStep.class)
record Client(Gamepad gamepad, Ball ball, Camera camera, Snapshot snapshot, Screen screen, Trace trace) {
    Client() {
        this(new Gamepad(), new Ball(), new Camera(), new Snapshot(), new Screen(), new Trace());
    }
}
