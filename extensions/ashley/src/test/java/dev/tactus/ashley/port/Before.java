package dev.tactus.ashley.port;

import com.badlogic.ashley.core.PooledEngine;

final class Before {
    final PooledEngine engine = new PooledEngine();

    void create() {
        engine.addSystem(new Systems.Input());
        engine.addSystem(new Systems.Steering());
        engine.addSystem(new Systems.Gravity());
        engine.addSystem(new Systems.Drag());
        engine.addSystem(new Systems.Movement());
        engine.addSystem(new Systems.Bounds());
        engine.addSystem(new Systems.Spawning());
        engine.addSystem(new Systems.Ageing());
        engine.addSystem(new Systems.Reaping());
        engine.addSystem(new Systems.Scoring());
        engine.addSystem(new Systems.Camera());
        engine.addSystem(new Systems.Sprites());
    }

    void render(float dt) {
        engine.update(dt);
    }
}
