package dev.tactus.ashley.port;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IntervalSystem;
import com.badlogic.ashley.systems.IteratingSystem;

/** Twelve systems that know nothing of Tactus. */
final class Systems {
    private Systems() {}

    static final class Body implements Component {
        float x;
        float y = 3;
        float vx;
        float vy;
        float age;
        float screenY;
        int score;
        String shown = "";
    }

    abstract static class OverBodies extends IteratingSystem {
        OverBodies() {
            super(Family.all(Body.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            process(entity, entity.getComponent(Body.class), dt);
        }

        abstract void process(Entity entity, Body body, float dt);
    }

    static final class Input extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.vx += body.age < 0.5f ? dt : -dt;
        }
    }

    static final class Steering extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.vx -= body.x * dt;
        }
    }

    static final class Gravity extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.vy -= 9.8f * dt;
        }
    }

    static final class Drag extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.vy *= 1 - dt / 4;
        }
    }

    static final class Movement extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.x += body.vx * dt;
            body.y += body.vy * dt;
        }
    }

    static final class Bounds extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.vy = body.y < 0 ? Math.abs(body.vy) : body.vy;
        }
    }

    static final class Spawning extends IntervalSystem {
        Spawning() {
            super(0.1f);
        }

        @Override
        protected void updateInterval() {
            getEngine().addEntity(getEngine().createEntity().add(new Body()));
        }
    }

    static final class Ageing extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.age += dt;
        }
    }

    static final class Reaping extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            if (body.age > 2) {
                getEngine().removeEntity(entity);
            }
        }
    }

    static final class Scoring extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.score += body.y > 1 ? 1 : 0;
        }
    }

    static final class Camera extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.screenY = 100 - 10 * body.y;
        }
    }

    static final class Sprites extends OverBodies {
        @Override
        void process(Entity entity, Body body, float dt) {
            body.shown = body.x + " " + body.screenY + " " + body.score;
        }
    }
}
