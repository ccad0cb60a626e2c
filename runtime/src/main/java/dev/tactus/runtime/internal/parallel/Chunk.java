package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.internal.pool.Piece;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.RaceHooks;

/**
 * The elements of one system that one thread takes at a time, or the one call of a plain system. It is also the
 * {@code Deferred} that a loop's elements are given.
 */
public final class Chunk extends Piece implements Deferred {
    private final ParallelSystem system;
    private int inputsRead;

    Chunk(ParallelSystem system) {
        super(system.calls.turns, system.failures);
        this.system = system;
    }

    /** The time of the run, which nothing changes while it lasts. */
    public Timeline time() {
        return system.time();
    }

    /** The next of the values that the run was given, in the order that they were. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"}) // The dispatcher knows what it gave.
    public <T> T input() {
        return (T) system.inputs.get(inputsRead++);
    }

    @Override
    public void add(Runnable change) {
        deferHome(change);
    }

    @Override
    protected void beginUnit() {
        RaceHooks.unitBegins(system.name, system.spreadsElements() ? from() : RaceHooks.WHOLE);
    }

    @Override
    protected void perform() throws Throwable {
        inputsRead = 0;
        follow(time());
        system.run(this);
    }
}
