package dev.tactus.benchmarks.engines;

import java.util.List;

/** An entity's state, and the work of three light systems and two heavy ones. Nothing drifts, so every frame is alike. */
public final class Body extends com.artemis.Component implements com.badlogic.ashley.core.Component {
    /** What a system does to one body. */
    interface Step {
        void apply(Body body, float dt);
    }

    private float x = 1;
    private float speed;
    private float age;
    private float heading;
    private float pose;

    /** artemis makes its components itself. */
    public Body() {}

    void pull(float dt) {
        speed -= x * dt;
    }

    void move(float dt) {
        x += speed * dt;
    }

    void age(float dt) {
        age = age > 1 ? 0 : age + dt;
    }

    void steer(float dt) {
        heading = settle(heading + x * dt);
    }

    void pose(float dt) {
        pose = settle(pose + heading * dt);
    }

    List<Float> state() {
        return List.of(x, speed, age, heading, pose);
    }

    private static float settle(float start) {
        float value = start;
        for (int i = 0; i < 8; i++) {
            value = (float) Math.sqrt(2 + value * value) / 2;
        }
        return value;
    }
}
