package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;

/** The schedule. The systems are its fields, so the dispatcher calls the very instances that the engine knows. */
@Schedule(
        value = {
            ScheduledEngine.Adapter.class,
            Launcher.class,
            Movement.class,
            Gravity.class,
            Bursting.class,
            Fading.class
        },
        frame = DrawLastFrame.class)
final class Show {
    final ScheduledEngine engine;
    final Launcher launcher;
    final Gravity gravity;
    final Movement movement;
    final Bursting bursting;
    final Fading fading;

    Show(Engine inner, long seed) {
        engine = new ScheduledEngine(inner);
        launcher = engine.add(new Launcher(seed));
        gravity = engine.add(new Gravity());
        movement = engine.add(new Movement());
        bursting = engine.add(new Bursting());
        fading = engine.add(new Fading());
    }
}
