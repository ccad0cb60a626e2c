package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An object or magic effect that has a script. An item is a plain one: it has no cell, only a holder. */
sealed class Thing permits Placed {
    final String name;
    Script script = Script.IDLE;
    final Map<String, Integer> variables = new TreeMap<>();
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

    void save(Register<Thing> things, DataOutput out) throws IOException {
        things.writeList(items, out);
        out.writeInt(variables.size());
        for (Map.Entry<String, Integer> variable : variables.entrySet()) {
            out.writeUTF(variable.getKey());
            out.writeInt(variable.getValue());
        }
    }

    void restore(Register<Thing> things, DataInput in) throws IOException {
        things.readList(items, in);
        items.forEach(item -> item.holder = this);
        variables.clear();
        for (int left = in.readInt(); left > 0; left--) {
            variables.put(in.readUTF(), in.readInt());
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
