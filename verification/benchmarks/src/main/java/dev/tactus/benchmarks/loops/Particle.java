package dev.tactus.benchmarks.loops;

import java.util.Arrays;

/** An element whose work, about 2 ns, is so small that the cost of reaching it shows. */
final class Particle {
    float x;
    float y;
    float speedX = 1;
    float speedY = 2;

    void move(float dt) {
        speedY -= 9.8f * dt;
        x += speedX * dt;
        y += speedY * dt;
    }

    static Particle[] many(int count) {
        Particle[] particles = new Particle[count];
        Arrays.setAll(particles, i -> new Particle());
        return particles;
    }
}
