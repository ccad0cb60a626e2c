package dev.tactus.examples.inspector;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Toggle;
import dev.tactus.phases.Draw;
import java.util.Locale;

/** The wasteful system. */
final class Labels {
    private Labels() {}

    /** Formats a new label for every bird in every frame, whether or not it has changed. */
    @Phase(Draw.class)
    @Toggle
    static void write(@ForEach Bird bird) {
        bird.label = String.format(Locale.ROOT, "at %d, %d", (int) bird.x, (int) bird.y);
    }
}
