package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The passes of one system over a population, which may be a different one each time, and which holds the system's due
 * times. A serial pass is {@link #begin}, each place in turn, and {@link Pass#end} in a {@code finally}. A parallel one
 * is {@link #beginShared}, and then for each chunk {@link #enterChunk}, its places, and {@link #leaveChunk}.
 */
public final class PopulationLoop<T> implements AutoCloseable {
    final String system;
    final Keeper keeper;
    private final List<MemberTime> spareTimes = new ArrayList<>();
    private final MemberTime serialTime = new MemberTime();

    /** The most families that a pass books when it begins, or 0 for all. */
    private int budget;

    private long budgetNanos;
    private long started;

    public PopulationLoop(String system, ThreadGuard guard) {
        this.system = system;
        keeper = new Keeper(guard);
    }

    public PopulationLoop<T> budgetMembers(int members) {
        budget = members;
        return this;
    }

    /** A pass then begins with one family, and {@link #hasTimeFor} adds the others. */
    public PopulationLoop<T> budgetSeconds(double seconds) {
        budgetNanos = Math.round(seconds * 1e9);
        return budgetMembers(1);
    }

    public Pass<? extends T> begin(Population<? extends T> members, Timeline time) {
        Pass<? extends T> pass = beginShared(members, time);
        pass.open = true;
        serialTime.clock = time;
        return pass;
    }

    public Pass<? extends T> beginShared(Population<? extends T> members, Timeline time) {
        if (members == null) {
            throw new NullPointerException("The population of " + system + " is null. Give it an empty one instead.");
        }
        Pass<? extends T> pass = members.roster().meet(keeper).pass;
        if (pass.open) {
            throw new IllegalStateException(system + " was called again in the middle of its pass over a population."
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

    /** Whether a pass with a budget of seconds has this place. A family that has begun is always finished. */
    public boolean hasTimeFor(Pass<?> pass, int place, TimeSource source) {
        Objects.requireNonNull(source, "The root's TimeSource is null. Give it TimeSource.SYSTEM.");
        if (place == 0) {
            started = source.nanoTime();
        }
        return place < pass.size() || (source.nanoTime() - started < budgetNanos && pass.drawAnother());
    }

    /** The time of a member of a serial pass. */
    public FrameTime time(double dt) {
        return serialTime.of(dt);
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
        keeper.close();
    }
}
