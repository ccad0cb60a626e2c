package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object or magic effect that has a script. An item is a plain one: it has no cell, only a holder. */
sealed class Thing permits Placed {
    final String name;
    Script script = Script.IDLE;
    final Map<String, Integer> variables = new HashMap<>();
    final List<Thing> items = new ArrayList<>();

    @Nullable
    Thing holder;

    Thing(String name) {
        this.name = name;
    }

    /** How many times its script runs in the turn that has come. */
    int takeRuns(ProcessingLevel level) {
        return 1;
    }

    @Override
    public String toString() {
        return name;
    }
}
