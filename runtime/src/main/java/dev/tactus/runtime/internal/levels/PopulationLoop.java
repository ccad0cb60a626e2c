package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The passes of one system over a population, which may be a different one each time. A serial pass is {@link #begin},
 * each place in turn, and {@link #end} in a {@code finally}. A parallel one is {@link #beginShared}, and then for each
 * chunk {@link #enterChunk}, its places, and {@link #leaveChunk}.
 */
public final class PopulationLoop<T> implements AutoCloseable {
    private final String system;
    private final AtomicBoolean closed = new AtomicBoolean();
    private final List<MemberTime> spareTimes = new ArrayList<>();
    private final MemberTime serialTime = new MemberTime();
    private @Nullable Population<?> population;

    // Set by the first pass, before which no place exists to ask about.
    @SuppressWarnings("NullAway.Init")
    private Agenda agenda;

    private int size;
    private int reached;
    private boolean open;

    public PopulationLoop(String system) {
        this.system = system;
    }

    /** Draws up a serial pass, and returns how many places it has. */
    public int begin(Population<? extends T> members, Timeline time) {
        beginShared(members, time);
        open = true;
        serialTime.clock = time;
        return size;
    }

    /** Ends a serial pass that reached this many places. The members at the others wait for the next pass. */
    public void end(int places) {
        open = false;
        reached = places;
        refundUnreached();
    }

    /** Draws up a parallel pass, and returns how many places it has. */
    public int beginShared(Population<? extends T> members, Timeline time) {
        if (open) {
            throw new IllegalStateException(system + " was called again in the middle of its pass over a population."
                    + " Send the event with post, or give the system a @Phase so that its events queue up.");
        }
        if (members == null) {
            throw new NullPointerException("The population of " + system + " is null. Give it an empty one instead.");
        }
        // A section is given up if a neighbour's condition throws.
        refundUnreached();
        if (!members.equals(population)) {
            population = members;
            agenda = Agenda.of(members.roster(), closed);
        }
        reached = 0;
        size = agenda.begin(time.deltaTicks(), time.dt());
        return size;
    }

    private void refundUnreached() {
        while (reached < size) {
            agenda.refund(reached++);
        }
    }

    /** The member at a place, or null if it has been removed since the pass began. */
    @SuppressWarnings("unchecked") // The pass began with a population of these.
    public @Nullable T member(int place) {
        return (T) agenda.member(place);
    }

    public double dt(int place) {
        return agenda.seconds(place);
    }

    /** The time of the member at a place of a serial pass. */
    public FrameTime time(int place) {
        return serialTime.of(dt(place));
    }

    /** Notes that a parallel pass is running, and lends the chunk a view of time that no other thread has. */
    public synchronized MemberTime enterChunk(Timeline runsOn) {
        reached = size;
        MemberTime time = spareTimes.isEmpty() ? new MemberTime() : spareTimes.remove(spareTimes.size() - 1);
        time.clock = runsOn;
        return time;
    }

    public synchronized void leaveChunk(MemberTime time) {
        spareTimes.add(time);
    }

    @Override
    public void close() {
        closed.set(true);
        if (population != null) {
            agenda.leave();
        }
    }
}
