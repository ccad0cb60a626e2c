package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.SystemBundle;
import dev.tactus.ashley.ScheduledEngine;
import dev.tactus.phases.PostUpdate;

/** The root. No system knows of it: the engine owns them, and the bundles say when they run. */
@Schedule({Show.Flight.class, Show.Sparks.class})
final class Show {
    @SystemBundle({Launcher.class, Gravity.class, Movement.class})
    interface Flight {}

    @SystemBundle({Bursting.class, Fading.class})
    @Phase(PostUpdate.class)
    interface Sparks {}

    final ScheduledEngine engine;

    Show(ScheduledEngine engine) {
        this.engine = engine;
    }

    /** Sets up any engine, as the game did before it had a schedule. */
    static void addSystems(Engine engine, long seed) {
        engine.addSystem(new Launcher(seed));
        engine.addSystem(new Gravity());
        engine.addSystem(new Movement());
        engine.addSystem(new Bursting());
        engine.addSystem(new Fading());
    }
}
