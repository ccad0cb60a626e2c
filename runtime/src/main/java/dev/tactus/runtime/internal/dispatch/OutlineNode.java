package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.hooks.AbstractNode;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.toggles.Gate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A system or phase in an {@link Outline}. */
public final class OutlineNode extends AbstractNode<OutlineNode> {
    enum Shape {
        PHASE,
        SYSTEM,
        CONCURRENT
    }

    private final Outline.Group group;
    private final Shape shape;

    /** Null in a phase that is all of its parent, and so has no method of its own. */
    private @Nullable Runnable method;

    private @Nullable Gate gate;
    private boolean timed;
    private boolean pausable;

    OutlineNode(String name, int index, Shape shape, @Nullable OutlineNode parent, Outline.Group group) {
        super(shape == Shape.PHASE ? Kind.PHASE : Kind.SYSTEM, name, index, parent);
        this.shape = shape;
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
        OutlineNode parent = parent();
        return parent == null ? group != Outline.Group.ONCE : !parent.timed && parent.isRunnable();
    }

    /** Runs it under its ancestors. */
    void run(GameTime gameTime, @Nullable Hooks hooks) {
        OutlineNode parent = parent();
        if (method == null) {
            Objects.requireNonNull(parent).run(gameTime, hooks);
        } else if (parent == null || parent.enter(gameTime, hooks)) {
            method.run();
        }
    }

    private boolean enter(GameTime gameTime, @Nullable Hooks hooks) {
        OutlineNode parent = parent();
        boolean open = (parent == null || parent.enter(gameTime, hooks))
                && (!pausable || gameTime.runsThisFrame())
                && (gate == null || gate.isOpen());
        if (open && hooks != null) {
            hooks.before(this);
        }
        return open;
    }

    @Override
    public boolean isConcurrent() {
        return shape == Shape.CONCURRENT;
    }

    @Override
    public boolean isInFrame() {
        return group == Outline.Group.FRAME;
    }
}
