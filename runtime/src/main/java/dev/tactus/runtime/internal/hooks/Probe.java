package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import org.jspecify.annotations.Nullable;

/** The hooks of one system or phase. With no listener each is one test of a field. */
public final class Probe {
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

    /** Returns the result of one of its tests, having told of a no. */
    public boolean passes(SkipReason reason, boolean result) {
        if (hooks.on && !result) {
            hooks.skip(node(), reason);
        }
        return result;
    }

    /** Whether a commit may be for the work of an earlier frame, which a listener held back. */
    public boolean isStepping() {
        return hooks.isHolding();
    }

    /** Whether no listener holds it back. */
    public boolean isAdmitted() {
        return !hooks.on || hooks.admits(node());
    }

    public void before() {
        if (hooks.on) {
            hooks.before(node());
        }
    }

    /** Ends it, and whatever inside it a throw left open. */
    public void after() {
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
            hooks.tellBefore(node());
        }
    }

    /** It has been joined, or given up. */
    public void joined() {
        if (forked) {
            forked = false;
            hooks.tellAfter(node());
        }
    }

    /** The current thread, which may be any, begins its share. */
    public void chunkBegins() {
        for (Listener listener : hooks.listeners) {
            listener.beforeChunk(node());
        }
    }

    public void chunkEnds() {
        for (int i = hooks.listeners.length - 1; i >= 0; i--) {
            hooks.listeners[i].afterChunk(node());
        }
    }
}
