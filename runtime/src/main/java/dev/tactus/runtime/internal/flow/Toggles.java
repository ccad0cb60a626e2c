package dev.tactus.runtime.internal.flow;

import dev.tactus.runtime.internal.plan.Control;
import dev.tactus.runtime.internal.plan.LazyPlan;
import dev.tactus.runtime.internal.plan.Targets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The switches of one dispatcher. Each is mirrored in a plain field of the generated class, which a frame reads. */
public final class Toggles {
    /** Sets the field behind the toggle that was added as number {@code index}. */
    public interface Fields {
        void setToggle(int index, boolean on);
    }

    private final Targets<Switch> targets;
    private final Map<String, Switch> systems = new HashMap<>();
    private final Fields fields;
    private int count;

    public Toggles(LazyPlan plan, Fields fields) {
        this.targets = new Targets<>(Control.TOGGLE, plan);
        this.fields = fields;
    }

    /** Adds the toggle of a phase, whose {@code system} is null, or of the system with that qualified name. */
    public void add(Class<?> target, @Nullable String system, boolean on) {
        Switch added = new Switch(count++);
        if (system == null) {
            targets.add(target, null, added);
        } else {
            targets.add(target, system.substring(system.lastIndexOf('.') + 1), added);
            systems.put(system, added);
        }
        set(added, on);
    }

    public void set(Class<?> target, @Nullable String method, boolean on) {
        List<Switch> found = targets.find(target, method);
        for (int i = 0; i < found.size(); i++) {
            set(found.get(i), on);
        }
    }

    private void set(Switch toggle, boolean on) {
        toggle.on = on;
        fields.setToggle(toggle.index, on);
    }

    public boolean isOn(Class<?> target, @Nullable String method) {
        List<Switch> found = targets.find(target, method);
        for (int i = 0; i < found.size(); i++) {
            if (!found.get(i).on) {
                return false;
            }
        }
        return !found.isEmpty();
    }

    void disable(String system) {
        Switch found = systems.get(system);
        if (found != null) {
            set(found, false);
        }
    }

    private static final class Switch {
        final int index;
        boolean on;

        Switch(int index) {
            this.index = index;
        }
    }
}
