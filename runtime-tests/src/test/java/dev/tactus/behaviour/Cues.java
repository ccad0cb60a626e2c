package dev.tactus.behaviour;

import java.util.HashMap;
import java.util.Map;

/** What a test wants done inside a game. Each system names its place, and runs the cue that waits there, once. */
public final class Cues {
    private final Map<String, Runnable> waiting = new HashMap<>();

    public void at(String place, Runnable action) {
        waiting.put(place, action);
    }

    public void reach(String place) {
        Runnable action = waiting.remove(place);
        if (action != null) {
            action.run();
        }
    }
}
