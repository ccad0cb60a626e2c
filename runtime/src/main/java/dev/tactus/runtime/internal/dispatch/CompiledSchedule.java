package dev.tactus.runtime.internal.dispatch;

import org.jspecify.annotations.Nullable;

/** What the runtime asks of the generated class: the methods that call the game's systems. */
public abstract class CompiledSchedule {
    /** Volatile, since any thread may ask. Two that race build equal outlines. */
    private volatile @Nullable Outline loadedOutline;

    CompiledSchedule() {}

    protected void runFrame() {}

    protected void runStartup() {}

    protected void runShutdown() {}

    protected void runEnter(Class<?> state) {}

    protected void runExit(Class<?> state) {}

    /** Runs the handlers of every event type that this is an instance of. */
    protected void deliver(Object event) {}

    protected abstract Outline outline();

    final Outline loadOutline() {
        Outline known = loadedOutline;
        if (known == null) {
            known = outline();
            loadedOutline = known;
        }
        return known;
    }
}
