package dev.tactus.benchmarks.contenders;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.EntitySystem;

/** Systems in an Ashley engine. */
abstract class AshleyGame implements Updatable {
    private final Engine engine = new Engine();

    final void add(EntitySystem system, boolean on) {
        system.setProcessing(on);
        engine.addSystem(system);
    }

    /** An engine is ready as soon as it has its systems. */
    final void start() {}

    @Override
    public final void update(float dt) {
        engine.update(dt);
    }
}
