package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.time.Ticks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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
    private final EventCounts counts = new EventCounts();
    private long tickets;

    void ask(Object event, long ticks) {
        counts.admit(event, "are delayed. Let the game clock run, or delay fewer.");
        asked.add(create(event, ticks));
    }

    /** Adds the delays that another has been asked for. */
    void takeOver(Delays other) {
        for (Delay delay : other.asked) {
            counts.of(delay.event()).added++;
            asked.add(create(delay.event(), delay.time));
        }
    }

    private Delay create(Object event, long time) {
        Delay delay = spare.isEmpty() ? new Delay() : spare.remove();
        delay.event = event;
        delay.time = time;
        delay.ticket = tickets++;
        return delay;
    }

    int size() {
        return asked.size() + waiting.size();
    }

    boolean isEmpty() {
        return asked.isEmpty() && waiting.isEmpty();
    }

    /** Starts the delays that have been asked for. */
    void start(long now) {
        for (int i = 0; i < asked.size(); i++) {
            Delay delay = asked.get(i);
            delay.time = Ticks.add(now, delay.time);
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
        counts.of(event).taken++;
        first.event = null;
        spare.add(waiting.remove());
        return event;
    }

    void clear() {
        asked.clear();
        waiting.clear();
        counts.clear();
    }

    private List<Delay> startedInOrder() {
        List<Delay> all = new ArrayList<>(waiting);
        Collections.sort(all);
        return all;
    }

    /** While the frame's game time may still move, the delays that it has asked for follow in a list of their own. */
    void save(StateWriter out, long now, boolean timeIsSettled) {
        if (timeIsSettled) {
            start(now);
        }
        write(startedInOrder(), now, out);
        if (!timeIsSettled) {
            write(asked, 0, out);
        }
    }

    private static void write(List<Delay> delays, long from, StateWriter out) {
        for (Delay delay : delays) {
            if (out.isSaved(delay.event())) {
                out.writeBoolean(true);
                out.writeLong(delay.time - from);
                out.writeObject(delay.event());
            }
        }
        out.writeBoolean(false);
    }

    /** Drops the saved kinds. The others are asked for again with the time that they have left. */
    void reset(SavedTypes types, long now) {
        start(now);
        List<Delay> all = startedInOrder();
        clear();
        for (Delay delay : all) {
            if (!types.isSaved(delay.event())) {
                ask(delay.event(), Math.max(0, delay.time - now));
            }
        }
    }

    /** Puts the saved ones ahead of those that {@link #reset} left. One that is overdue has a delay below 0. */
    void restore(StateReader in, long now) {
        List<Delay> left = new ArrayList<>(asked);
        read(in, -Long.MAX_VALUE, now, waiting);
        if (in.hasMore()) {
            read(in, 0, 0, asked);
        }
        for (Delay delay : left) {
            delay.ticket = tickets++;
        }
    }

    private void read(StateReader in, long least, long from, Collection<Delay> delays) {
        while (in.readBoolean()) {
            long ticks = in.readLong(least, Long.MAX_VALUE);
            Object event = in.readObject();
            if (event != null) {
                counts.of(event).added++;
                delays.add(create(event, ticks < 0 ? from + ticks : Ticks.add(from, ticks)));
            }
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
