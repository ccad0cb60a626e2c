package dev.tactus.examples.fullframe;

import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.phases.RenderPriority;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Startup;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;

/** Input, and what must come between it and drawing. */
final class Controls {
    private Controls() {}

    @Phase(UserInput.class)
    static void read(Gamepad gamepad, Ball ball, Trace trace) {
        ball.throttle = gamepad.stick;
        trace.note("UserInput", "stick at " + Trace.number(gamepad.stick));
    }

    @Phase(RenderStep.class)
    @Priority(RenderPriority.CHARACTER)
    static void measureDistance(Trace trace, Ball ball, Camera camera) {
        trace.note("RenderStep", "ball is " + Trace.number(ball.shownX - camera.x) + " from the camera");
    }

    /** A camera comes and goes while a game runs, so it is bound and not compiled in. Its priority places it. */
    @Phase(Startup.class)
    static void bindCamera(Dispatcher dispatcher, Camera camera, Ball ball, Trace trace) {
        dispatcher.bind(RenderStep.class, "camera", RenderPriority.CAMERA, dt -> {
            camera.follow(ball, dt);
            trace.note("RenderStep", "camera moves to " + Trace.number(camera.x));
        });
    }
}
