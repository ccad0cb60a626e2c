package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.toggles.Gate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A system or phase in an {@link Outline}. */
public final class OutlineNode implements Node {
    enum Shape {
        PHASE,
        SYSTEM,
        CONCURRENT
    }

    final @Nullable OutlineNode parent;
    final Outline.Group group;
    private final String name;
    private final int index;
    private final Shape shape;

    /** Null in a phase that is all of its parent, and so has no method of its own. */
    @Nullable
    Runnable method;

    @Nullable
    Gate gate;

    boolean timed;
    private boolean pausable;

    OutlineNode(String name, int index, Shape shape, @Nullable OutlineNode parent, Outline.Group group) {
        this.name = name;
        this.index = index;
        this.shape = shape;
        this.parent = parent;
        this.group = group;
    }

    /** Names the dispatcher's method for this phase, which asks the phase's own gates. */
    public OutlineNode runBy(Runnable phase) {
        method = phase;
        return this;
    }

    /** Names what must hold for the phases in this one to be run by themselves. */
    public OutlineNode gatedBy(Gate test) {
        gate = test;
        return this;
    }

    /** Says that a pause is all that stops the phases in it. */
    public OutlineNode pausable() {
        pausable = true;
        return this;
    }

    /** Says that it has a fixed step or an interval, so that the phases in it cannot be run by themselves. */
    public OutlineNode timed() {
        timed = true;
        return this;
    }

    boolean isRunnable() {
        return parent == null ? group != Outline.Group.ONCE : !parent.timed && parent.isRunnable();
    }

    /** Runs it under its ancestors. */
    void run(GameTime gameTime, @Nullable Hooks hooks) {
        if (method == null) {
            Objects.requireNonNull(parent).run(gameTime, hooks);
        } else if (parent == null || parent.enter(gameTime, hooks)) {
            method.run();
        }
    }

    private boolean enter(GameTime gameTime, @Nullable Hooks hooks) {
        boolean open = (parent == null || parent.enter(gameTime, hooks))
                && (!pausable || gameTime.runsThisFrame())
                && (gate == null || gate.isOpen());
        if (open && hooks != null) {
            hooks.before(this);
        }
        return open;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public @Nullable Node parent() {
        return parent;
    }

    @Override
    public Kind kind() {
        return isPhase() ? Kind.PHASE : Kind.SYSTEM;
    }

    @Override
    public boolean isPhase() {
        return shape == Shape.PHASE;
    }

    @Override
    public boolean isConcurrent() {
        return shape == Shape.CONCURRENT;
    }

    @Override
    public boolean isInFrame() {
        return group == Outline.Group.FRAME;
    }

    @Override
    public String toString() {
        return name;
    }
}
