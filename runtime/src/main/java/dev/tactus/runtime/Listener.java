package dev.tactus.runtime;

/**
 * Hears what an {@link Instrumented} dispatcher does. Each "before" gets its "after", even when a system throws. All but
 * the chunks and the help are heard on the thread that drives the dispatcher.
 */
public abstract class Listener {
    /** Makes a listener that does nothing: override what you need. */
    protected Listener() {}

    /**
     * Whether it also hears of tasks, conditions and the other {@linkplain Node.Kind dynamic nodes}, whose {@link
     * Node#index} lies beyond {@link Instrumented#nodes}. The answer must not change.
     */
    public boolean hearsDynamicNodes() {
        return false;
    }

    /** A frame begins, before start-up, posted events and state changes. The first is number 1. */
    public void beforeFrame(long frame) {}

    /** A call that ran the frame or a part of it is about to return. The last one is where the frame's work ends. */
    public void afterPart() {}

    /** A frame has ended. One that is run in parts ends when the next begins, or the dispatcher closes. */
    public void afterFrame(long frame) {}

    /** The dispatcher has run shutdown and is closed. */
    public void afterClose() {}

    /**
     * A system or phase is about to run: once for each step or queued event, and once for all of its elements. A
     * concurrent system is being handed out.
     */
    public void before(Node node) {}

    /** A system or phase has ended. These nest, but for concurrent systems, which end when they are joined. */
    public void after(Node node) {}

    /** A system or phase was reached and does not run. Nothing is said of what a skipped phase holds. */
    public void skipped(Node node, SkipReason reason) {}

    /** The current thread, which may be any, begins its share of a concurrent system. */
    public void beforeChunk(Node system) {}

    /** The current thread has ended its share of a concurrent system. */
    public void afterChunk(Node system) {}

    /**
     * The current thread begins work that a system or task on another thread waits for: a share of a {@link
     * Workers#forRange} or of an engine's parallel loop, or a stretch of a blocking script.
     */
    public void beforeHelp(Node system) {}

    /** The current thread has ended that work. */
    public void afterHelp(Node system) {}

    /**
     * Whether to hold back a system or phase of the frame for this pass. It is asked after toggles, states and
     * conditions, and among dynamic nodes only for unlisted systems and callbacks. The frame's clocks go on, so a held
     * system misses the {@code dt} of this pass. Its own fixed step or interval builds up nothing, and its queued events
     * wait.
     */
    public boolean holds(Node node) {
        return false;
    }
}
