package dev.tactus.ashley.port;

import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngine;

@Schedule({
    Systems.Input.class, Systems.Steering.class, Systems.Gravity.class, Systems.Drag.class,
    Systems.Movement.class, Systems.Bounds.class, Systems.Spawning.class, Systems.Ageing.class,
    Systems.Reaping.class, Systems.Scoring.class, Systems.Camera.class, Systems.Sprites.class
})
final class After {
    final ScheduledEngine engine = new ScheduledEngine();
    final AfterDispatcher game = new AfterDispatcher(this);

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
        game.frame(dt);
    }
}
