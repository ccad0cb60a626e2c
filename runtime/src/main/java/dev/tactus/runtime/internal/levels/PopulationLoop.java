package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.internal.loops.SerialLoop;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The passes of one system over a population, which may be a different one each time, and which holds the system's due
 * times. A serial pass is {@code for (loop.over(population, time); loop.next(); )}. A parallel one is {@link #begin},
 * and then for each chunk {@link #enterChunk}, its members, and {@link #leaveChunk}.
 */
public final class PopulationLoop<T> extends SerialLoop<Pass<? extends T>> implements AutoCloseable {
    final PopulationUser user;
    private final List<MemberTime> spareTimes = new ArrayList<>();
    private final MemberTime serialTime = new MemberTime();

    /** The most families that a pass books when it begins, or 0 for all. */
    private int budget;

    private long budgetNanos;
    private long started;

    public PopulationLoop(CallStack calls, String system) {
        super(calls.turns, system);
        user = new PopulationUser(calls);
    }

    public PopulationLoop<T> budgetMembers(int members) {
        budget = members;
        return this;
    }

    /** A pass then begins with one family, and {@link #next(TimeSource)} adds the others. */
    public PopulationLoop<T> budgetSeconds(double seconds) {
        budgetNanos = Math.round(seconds * 1e9);
        return budgetMembers(1);
    }

    public Pass<? extends T> begin(Population<? extends T> members, Timeline time) {
        if (members == null) {
            throw new NullPointerException("The population of " + system() + " is null. Give it an empty one instead.");
        }
        Pass<? extends T> pass = MemberTable.of(members).meet(user).pass;
        if (pass.open) {
            throw new IllegalStateException(system() + " was called again in the middle of its pass over a population."
                    + " Send the event with post, or give the system a @Phase so that its events queue up.");
        }
        pass.begin(time.deltaTicks(), time.dt());
        if (budget == 0) {
            pass.drawAll();
        } else {
            pass.drawLongestDue(budget);
        }
        return pass;
    }

    /** Begins a serial pass. */
    public void over(Population<? extends T> members, Timeline time) {
        turns.endLoop();
        open(begin(members, time), -1);
        items.open = true;
        serialTime.clock = time;
    }

    /** Moves to the next member that has not been removed, or ends the pass. */
    public boolean next() {
        return goesOn(findMember());
    }

    /** The same with a budget of seconds. A family that has begun is always finished. */
    public boolean next(TimeSource source) {
        Objects.requireNonNull(source, "The root's TimeSource is null. Give it TimeSource.SYSTEM.");
        if (index < 0) {
            started = source.nanoTime();
        }
        while (!findMember()) {
            if (source.nanoTime() - started >= budgetNanos || !items.drawAnother()) {
                return goesOn(false);
            }
        }
        return true;
    }

    private boolean findMember() {
        while (index + 1 < items.size()) {
            if (items.member(++index) != null) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void end() {
        items.end(index + 1);
        super.end();
    }

    public @Nullable T element() {
        return items.member(index);
    }

    public double dt() {
        return items.dt(index);
    }

    public FrameTime time() {
        return serialTime.of(dt());
    }

    /** Notes that a parallel pass is running, and lends the chunk a view of time that no other thread has. */
    public synchronized MemberTime enterChunk(Pass<?> pass, Timeline runsOn) {
        pass.runsWhole();
        MemberTime time = spareTimes.isEmpty() ? new MemberTime() : spareTimes.remove(spareTimes.size() - 1);
        time.clock = runsOn;
        return time;
    }

    public synchronized void leaveChunk(MemberTime time) {
        spareTimes.add(time);
    }

    @Override
    public void close() {
        user.close();
    }
}
