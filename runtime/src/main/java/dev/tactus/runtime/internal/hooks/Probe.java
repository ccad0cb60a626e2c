package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.internal.platform.MeasuredWork;
import org.jspecify.annotations.Nullable;

/** The hooks of one system or phase. With no listener each is one test of a field. */
public final class Probe extends MeasuredWork {
    private final Hooks hooks;
    private final String name;
    private @Nullable Node node;

    /** Whether it is a concurrent system that has been handed out and not yet joined. */
    private boolean forked;

    public Probe(Hooks hooks, String name) {
        this.hooks = hooks;
        this.name = name;
    }

    /** The driving thread asks first: a system is handed out before any chunk of it runs. */
    private Node node() {
        if (node == null) {
            node = hooks.find(name);
        }
        return node;
    }

    /** Returns the result of a gate's test, and tells listeners of a skip if it is false. */
    public boolean passes(SkipReason reason, boolean result) {
        if (hooks.on && !result) {
            hooks.listeners.skipped(node(), reason);
        }
        return result;
    }

    /** The member's condition with this qualified name is about to be asked. Returns true, to stand in a test. */
    public boolean beginCondition(String condition) {
        return !hooks.on || hooks.beginDynamic(Node.Kind.CONDITION, condition);
    }

    /** Returns the condition's answer, and tells listeners of a skip if it is false. */
    public boolean endCondition(boolean answer) {
        if (hooks.on) {
            hooks.endDynamic();
        }
        return passes(SkipReason.CONDITION, answer);
    }

    /** Whether a commit may be for the work of an earlier frame, which a listener held back. */
    public boolean isStepping() {
        return hooks.isHolding();
    }

    /** Whether no listener holds the member back. */
    public boolean isAdmitted() {
        return !hooks.on || hooks.admits(node());
    }

    /** The same for a member that a pause skips. */
    public boolean isAdmittedAndUnpaused() {
        return isAdmitted() && passes(SkipReason.PAUSED, hooks.pause.runsThisFrame());
    }

    /** Begins a run unless a listener holds it back, and says whether it did. */
    public boolean begin() {
        return isAdmitted() && enter();
    }

    /** Begins a run that listeners have admitted, or cannot hold back. Returns true, to stand in a test. */
    public boolean enter() {
        if (hooks.on) {
            hooks.before(node());
        }
        return true;
    }

    /** Ends the run, and whatever inside it a throw left open. */
    public void end() {
        if (hooks.on) {
            hooks.after(node());
        }
    }

    /** A concurrent system is handed out. */
    public void forked() {
        if (hooks.on) {
            joined();
            forked = true;
            hooks.forked.add(this);
            hooks.listeners.before(node());
        }
    }

    /** A concurrent system has been joined, or given up. */
    public void joined() {
        if (forked) {
            forked = false;
            hooks.listeners.after(node());
        }
    }

    /** The current thread, which may be any, begins its share. */
    public void chunkBegins() {
        for (Listener listener : hooks.listeners.all) {
            listener.beforeChunk(node());
        }
    }

    @Override
    protected void helpBegins() {
        hooks.listeners.help(node, true);
    }

    @Override
    protected void helpEnds() {
        hooks.listeners.help(node, false);
    }

    /** Takes what {@link #makeCurrent} returned before the share began. */
    public void chunkEnds(@Nullable MeasuredWork outer) {
        restore(outer);
        for (int i = hooks.listeners.all.length - 1; i >= 0; i--) {
            hooks.listeners.all[i].afterChunk(node());
        }
    }
}
