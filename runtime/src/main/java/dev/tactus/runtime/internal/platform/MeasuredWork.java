package dev.tactus.runtime.internal.platform;

import org.jspecify.annotations.Nullable;

/**
 * What a thread does for an instrumented dispatcher. A thread that takes over a part of it, in a {@code forRange} or a
 * blocking script, joins it, so that listeners can charge that part to the right system.
 */
public abstract class MeasuredWork {
    protected abstract void helpBegins();

    protected abstract void helpEnds();

    /** Makes this the current thread's work, and returns what {@link #restore} must be given. */
    public final @Nullable MeasuredWork makeCurrent() {
        RuntimeThread thread = RuntimeThread.current();
        MeasuredWork outer = thread.work;
        thread.work = this;
        return outer;
    }

    public static void restore(@Nullable MeasuredWork outer) {
        RuntimeThread.current().work = outer;
    }

    /** Returns whether {@link #leave} must follow. A thread that is measured already does not join. */
    public final boolean join() {
        if (RuntimeThread.current().work != null) {
            return false;
        }
        helpBegins();
        makeCurrent();
        return true;
    }

    public final void leave() {
        restore(null);
        helpEnds();
    }
}
