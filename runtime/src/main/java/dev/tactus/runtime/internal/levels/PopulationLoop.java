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
 * times. A serial pass is {@link #over}, and then {@link #visit} for each place that it has. A parallel one is
 * {@link #begin}, and then for each chunk {@link #enterChunk}, its members, and {@link #leaveChunk}.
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

    /** A pass then begins with one family, and {@link #has(int, TimeSource)} adds the others. */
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

    /** Begins a serial pass, and returns its first place. */
    public int over(Population<? extends T> members, Timeline time) {
        turns.endLoop();
        open(begin(members, time));
        items.open = true;
        serialTime.clock = time;
        return 0;
    }

    @Override
    public boolean has(int place) {
        return goesOn(place < items.size());
    }

    /** The same with a budget of seconds. A family that has begun is always finished. */
    public boolean has(int place, TimeSource source) {
        Objects.requireNonNull(source, "The root's TimeSource is null. Give it TimeSource.SYSTEM.");
        if (place == 0) {
            started = source.nanoTime();
        }
        return goesOn(place < items.size() || (source.nanoTime() - started < budgetNanos && items.drawAnother()));
    }

    /** Moves to a place, and says whether its member is still in the population. */
    public boolean visit(int place) {
        items.reached = place + 1;
        return items.member(place) != null;
    }

    @Override
    protected void end() {
        items.end();
        super.end();
    }

    public @Nullable T element(int place) {
        return items.member(place);
    }

    public double dt(int place) {
        return items.dt(place);
    }

    public FrameTime time(int place) {
        return serialTime.of(dt(place));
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
