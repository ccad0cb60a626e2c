package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Node;
import org.jspecify.annotations.Nullable;

/**
 * What the schedule's nodes and the dynamic ones have in common.
 *
 * @param <P> the class of its parent
 */
public abstract class AbstractNode<P extends Node> implements Node {
    private final Kind kind;
    private final String name;
    private final int index;
    private final @Nullable P parent;

    protected AbstractNode(Kind kind, String name, int index, @Nullable P parent) {
        this.kind = kind;
        this.name = name;
        this.index = index;
        this.parent = parent;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int index() {
        return index;
    }

    @Override
    public final @Nullable P parent() {
        return parent;
    }

    @Override
    public final Kind kind() {
        return kind;
    }

    @Override
    public final boolean isPhase() {
        return kind == Kind.PHASE;
    }

    @Override
    public final String toString() {
        return name;
    }
}
