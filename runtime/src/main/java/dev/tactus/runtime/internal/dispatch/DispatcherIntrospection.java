package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the parts of a dispatcher by the names of its nodes. */
final class DispatcherIntrospection implements Introspection {
    private final DispatcherBuilder builder;
    private final Map<String, Switch> toggles = new HashMap<>();
    private final Map<String, FixedStep> steps = new HashMap<>();

    DispatcherIntrospection(DispatcherBuilder builder) {
        this.builder = builder;
        for (Targets.Target target : builder.finder.targets) {
            String name = dotted(target.type.getName() + (target.method == null ? "" : "." + target.method));
            if (target.control == Control.TOGGLE) {
                toggles.put(name, (Switch) target.parts.get(0));
            } else if (target.control == Control.FIXED_STEP) {
                steps.put(name, (FixedStep) target.parts.get(0));
            }
        }
    }

    /** Makes a binary name and a canonical one equal, since not every platform knows the canonical name of a class. */
    private static String dotted(String name) {
        return name.replace('$', '.');
    }

    @Override
    public String scheduleJson() {
        StringBuilder json = new StringBuilder();
        for (String piece : builder.schedule.loadOutline().report()) {
            json.append(piece);
        }
        return json.toString();
    }

    @Override
    public List<Class<?>> states() {
        return builder.frames.machines == null ? new ArrayList<Class<?>>() : builder.frames.machines.states();
    }

    @Override
    public boolean hasToggle(Node node) {
        return toggles.containsKey(dotted(node.name()));
    }

    @Override
    public boolean isEnabled(Node node) {
        Switch toggle = toggles.get(dotted(node.name()));
        return toggle == null || toggle.isOn();
    }

    @Override
    public boolean hasFailed(Node node) {
        if (node.kind() == Node.Kind.UNLISTED) {
            return builder.finder.unlisted != null && builder.finder.unlisted.hasFailed(node.name());
        }
        Switch toggle = toggles.get(dotted(node.name()));
        return toggle != null && toggle.hasFailed();
    }

    @Override
    public void setEnabled(Node node, boolean on) {
        Switch toggle = toggles.get(dotted(node.name()));
        if (toggle == null) {
            throw new IllegalArgumentException(node.name() + " has no @Toggle in this schedule. Add that to it.");
        }
        builder.lifecycle.command("setEnabled", () -> toggle.set(on));
    }

    @Override
    public long droppedSteps(Node node) {
        FixedStep step = steps.get(dotted(node.name()));
        return step == null ? 0 : step.dropped();
    }

    @Override
    public int queuedEvents(Node node) {
        return builder.frames.events == null ? 0 : builder.frames.events.queuedFor(node.name());
    }

    @Override
    public int postedEvents() {
        return builder.frames.events == null ? 0 : builder.frames.events.posts.inbox.size();
    }

    @Override
    public int activeTasks() {
        return builder.taskQueue == null ? 0 : builder.taskQueue.size();
    }
}
