package dev.tactus.runtime.internal.dispatch;

import dev.tactus.PhaseType;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code plan}, {@code run} and listeners know of a schedule. A generated subclass fills it in its constructor,
 * and is loaded only when asked for, since it names every phase.
 */
public abstract class Outline implements Plan {
    enum Group {
        FRAME,
        EVENT,
        ONCE
    }

    private String fingerprint = "";
    private final List<Node> nodes = new ArrayList<>();
    private final List<String> systems = new ArrayList<>();
    private final Map<Class<?>, String> fingerprints = new HashMap<>();
    private final Map<Class<?>, OutlineNode> phases = new HashMap<>();
    /** Each bundle with each of its members. */
    private final List<Class<?>[]> bundles = new ArrayList<>();

    private final List<Targets.Target> idle = new ArrayList<>();

    /** For each event, the phases at the top of its group. */
    final List<List<OutlineNode>> eventPhases = new ArrayList<>();

    private Group group = Group.FRAME;
    private @Nullable OutlineNode open;

    /** The frame's members come first. */
    protected Outline() {}

    /** The JSON report of an instrumented schedule, in pieces that each fit a constant. */
    protected String[] report() {
        return new String[0];
    }

    /** Gives the fingerprint of the whole schedule. */
    protected final void digest(String digest) {
        fingerprint = digest;
    }

    /** What follows belongs to an event. */
    protected final void onEvent() {
        group = Group.EVENT;
        eventPhases.add(new ArrayList<OutlineNode>());
    }

    /** What follows belongs to start-up, shutdown or a change of state. */
    protected final void once() {
        group = Group.ONCE;
    }

    /** Begins a phase, which holds all up to its {@link #end}. */
    protected final OutlineNode phase(String name, Class<?> type, String digest) {
        OutlineNode phase = phase(name);
        phases.put(type, phase);
        fingerprints.put(type, digest);
        return phase;
    }

    /** Begins a phase whose class the dispatcher cannot name. */
    protected final OutlineNode phase(String name) {
        OutlineNode phase = add(name, OutlineNode.Shape.PHASE);
        if (group == Group.EVENT && open == null) {
            eventPhases.get(eventPhases.size() - 1).add(phase);
        }
        open = phase;
        return phase;
    }

    protected final void end() {
        open = Objects.requireNonNull(open).parent();
    }

    /** Adds serial systems that follow each other. */
    protected final void systems(String... names) {
        for (String name : names) {
            add(name, OutlineNode.Shape.SYSTEM);
        }
    }

    /** Adds a parallel or overlapped system. */
    protected final void concurrent(String name) {
        add(name, OutlineNode.Shape.CONCURRENT);
    }

    private OutlineNode add(String name, OutlineNode.Shape shape) {
        OutlineNode node = new OutlineNode(name, nodes.size(), shape, open, group);
        nodes.add(node);
        if (group == Group.FRAME && shape != OutlineNode.Shape.PHASE) {
            systems.add(name);
        }
        return node;
    }

    /** Adds phases that hold nothing or are excluded. They share one fingerprint, and running one does nothing. */
    protected final void emptyPhases(String digest, Class<?>... types) {
        for (Class<?> type : types) {
            fingerprints.put(type, digest);
        }
    }

    /** Accepts calls for a phase that is empty or excluded, so that code which a client and a server share works. */
    protected final void idle(Control control, Class<?> phase) {
        idle.add(new Targets.Target(control, phase, null));
    }

    /** The same for a system. */
    protected final void idle(Control control, Class<?> type, String method) {
        idle.add(new Targets.Target(control, type, method));
    }

    /** Names members of a bundle. */
    protected final void bundle(Class<?> bundle, Class<?>... members) {
        for (Class<?> member : members) {
            if (member != bundle) {
                bundles.add(new Class<?>[] {bundle, member});
            }
        }
    }

    /** The tables of the dispatcher's own targets, and of those that only the outline knows. */
    final Targets targetsWith(List<Targets.Target> own) {
        List<Targets.Target> all = new ArrayList<>(own);
        all.addAll(idle);
        Targets tables = new Targets(all);
        for (Class<?>[] pair : bundles) {
            tables.addToBundle(pair[0], pair[1]);
        }
        return tables;
    }

    final List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    /** The node of a phase that {@code run} may run, or null if the phase is empty or excluded. */
    final @Nullable OutlineNode runnable(Class<? extends PhaseType> phase) {
        fingerprint(phase);
        OutlineNode node = phases.get(phase);
        if (node != null && !node.isRunnable()) {
            throw new IllegalArgumentException(phase.getName() + " cannot be run by itself: it is beneath an interval"
                    + " or a fixed step, or belongs to start-up, shutdown or a state change. Run the timed phase"
                    + " above it, or move it into the frame.");
        }
        return node;
    }

    @Override
    public final List<String> systems() {
        return Collections.unmodifiableList(systems);
    }

    @Override
    public final String fingerprint() {
        return fingerprint;
    }

    @Override
    public final String fingerprint(Class<? extends PhaseType> phase) {
        String found =
                fingerprints.get(Objects.requireNonNull(phase, "The phase is null. Give one like Update.class."));
        if (found == null) {
            throw new IllegalArgumentException(
                    phase.getName() + " is not a phase of this schedule. List it in @Schedule, or name another.");
        }
        return found;
    }

    @Override
    public final String toString() {
        return "Plan " + fingerprint + " " + systems;
    }
}
