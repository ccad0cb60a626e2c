package dev.tactus.benchmarks.levels;

import java.util.ArrayList;
import java.util.List;

/** A member whose work is so small that the cost of reaching it shows. */
final class Walker {
    float x;
    float speed = 1;

    // The timer that a game without levels would keep on each.
    float interval;
    float untilDue;

    void walk(float dt) {
        x += speed * dt;
    }

    static List<Walker> crowd(int size) {
        List<Walker> crowd = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            crowd.add(new Walker());
        }
        return crowd;
    }
}
