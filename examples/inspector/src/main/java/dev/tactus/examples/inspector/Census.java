package dev.tactus.examples.inspector;

import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.phases.PostUpdate;
import java.util.Arrays;
import java.util.List;

/** The rare spike. */
final class Census {
    /** The median distance between two birds. */
    float spread;

    private final float[] distances;

    Census(List<Bird> birds) {
        distances = new float[birds.size() * (birds.size() - 1) / 2];
    }

    /** Sorts the distances between all pairs of birds in a single frame, where a sample would do. */
    @Phase(PostUpdate.class)
    @Every(seconds = 4)
    void take(List<Bird> birds) {
        int count = 0;
        for (int i = 0; i < birds.size(); i++) {
            for (int k = 0; k < i; k++) {
                distances[count++] = birds.get(i).distanceTo(birds.get(k).x, birds.get(k).y);
            }
        }
        Arrays.sort(distances);
        spread = distances[count / 2];
    }
}
