package dev.tactus.examples.fullframe;

import dev.tactus.Overlapped;
import dev.tactus.Phase;
import dev.tactus.Writes;
import dev.tactus.phases.Draw;
import dev.tactus.phases.PreRender;

/** Draws on another thread while the frame goes on. */
final class Rendering {
    private Rendering() {}

    @Phase(PreRender.class)
    static void capture(Ball ball, Camera camera, Snapshot snapshot, Trace trace) {
        snapshot.ballX = ball.shownX;
        snapshot.cameraX = camera.x;
        trace.note("PreRender", "snapshot taken");
    }

    // Taking the ball or the trace here would not compile: later systems use them while this runs.
    @Phase(Draw.class)
    @Overlapped
    static void draw(Snapshot snapshot, @Writes Screen screen) {
        screen.picture = "ball at " + Trace.number(snapshot.ballX) + ", seen from " + Trace.number(snapshot.cameraX);
    }
}
