package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.state.SavedTypes;
import dev.tactus.runtime.internal.state.StateReader;
import dev.tactus.runtime.internal.state.StateWriter;
import dev.tactus.runtime.internal.time.Ticks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The events of {@code postAfter}, by when they are due. The game clock moves only just after the inbox has been
 * emptied, so a delay is counted from then, and its sender need not read a clock. The inbox's monitor guards this.
 */
final class Delays {
    private final List<Delay> asked = new ArrayList<>();
    private final PriorityQueue<Delay> waiting = new PriorityQueue<>();
    private final ArrayDeque<Delay> spare = new ArrayDeque<>();
    private final Tally tally = new Tally();
    private long tickets;

    void ask(Object event, long ticks) {
        tally.admit(event, "are delayed. Let the game clock run, or delay fewer.");
        add(event, ticks);
    }

    private void add(Object event, long ticks) {
        Delay delay = spare.isEmpty() ? new Delay() : spare.remove();
        delay.event = event;
        delay.time = ticks;
        delay.ticket = tickets++;
        asked.add(delay);
    }

    boolean isEmpty() {
        return asked.isEmpty() && waiting.isEmpty();
    }

    /** Starts the delays that have been asked for. */
    void start(long now) {
        for (int i = 0; i < asked.size(); i++) {
            Delay delay = asked.get(i);
            // One that was overdue when it was saved comes back with a length below 0.
            delay.time = delay.time < 0 ? now + delay.time : Ticks.add(now, delay.time);
            waiting.add(delay);
        }
        asked.clear();
    }

    /** Removes the first event if it is due. */
    @Nullable
    Object takeDue(long now) {
        Delay first = waiting.peek();
        if (first == null || first.time > now) {
            return null;
        }
        Object event = first.event();
        tally.add(event, -1);
        first.event = null;
        spare.add(waiting.remove());
        return event;
    }

    void clear() {
        asked.clear();
        waiting.clear();
        tally.clear();
    }

    private List<Delay> inOrder(long now) {
        start(now);
        List<Delay> all = new ArrayList<>(waiting);
        Collections.sort(all);
        return all;
    }

    void save(StateWriter out, long now) {
        for (Delay delay : inOrder(now)) {
            if (out.isSaved(delay.event())) {
                out.writeBoolean(true);
                out.writeLong(delay.time - now);
                out.writeObject(delay.event());
            }
        }
        out.writeBoolean(false);
    }

    /** Drops the saved kinds. The others are asked for again with the time that they have left. */
    void reset(SavedTypes types, long now) {
        List<Delay> all = inOrder(now);
        clear();
        for (Delay delay : all) {
            if (!types.isSaved(delay.event())) {
                ask(delay.event(), Math.max(0, delay.time - now));
            }
        }
    }

    /** Puts the saved ones ahead of those that {@link #reset} left. One that is overdue has a delay below 0. */
    void restore(StateReader in) {
        int left = asked.size();
        while (in.readBoolean()) {
            long ticks = in.readLong(-Long.MAX_VALUE, Long.MAX_VALUE);
            Object event = in.readEvent();
            if (event != null) {
                tally.add(event, 1);
                add(event, ticks);
            }
        }
        for (int i = 0; i < left; i++) {
            asked.get(i).ticket = tickets++;
        }
    }

    private static final class Delay implements Comparable<Delay> {
        @Nullable
        Object event;

        /** Its length until it is started, and then its end. */
        long time;

        long ticket;

        Object event() {
            return Objects.requireNonNull(event);
        }

        @Override
        public int compareTo(Delay other) {
            return time != other.time ? Long.compare(time, other.time) : Long.compare(ticket, other.ticket);
        }
    }
}
