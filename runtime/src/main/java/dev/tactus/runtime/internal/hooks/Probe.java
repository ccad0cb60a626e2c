package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.internal.turn.Witness;
import org.jspecify.annotations.Nullable;

/** The hooks of one system or phase. With no listener each is one test of a field. */
public final class Probe implements Witness {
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

    @Override
    public void forked() {
        if (hooks.on) {
            joined();
            forked = true;
            hooks.forked.add(this);
            hooks.tellBefore(node());
        }
    }

    @Override
    public void joined() {
        if (forked) {
            forked = false;
            hooks.tellAfter(node());
        }
    }

    @Override
    public void chunkBegins() {
        for (Listener listener : hooks.listeners) {
            listener.beforeChunk(node());
        }
    }

    @Override
    public void chunkEnds() {
        for (int i = hooks.listeners.length - 1; i >= 0; i--) {
            hooks.listeners[i].afterChunk(node());
        }
    }
}
