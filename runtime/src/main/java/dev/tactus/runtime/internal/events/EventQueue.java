package dev.tactus.runtime.internal.events;

import java.util.ArrayDeque;

/**
 * The events that wait for one handler: {@code for (long end = queue.end(); queue.hasBefore(end); ) queue.take()}.
 *
 * @param <E> the event class
 */
public final class EventQueue<E> {
    /** The most events that wait for one handler, and the most of one class that wait to be fired. */
    static final int LIMIT = 65_536;

    final Class<?> type;
    final String system;
    private final ArrayDeque<E> events = new ArrayDeque<>();
    private long taken;

    EventQueue(Class<?> type, String system) {
        this.type = type;
        this.system = system;
    }

    /** The position behind the last event, so that a handler leaves those that it fires for its next run. */
    public long end() {
        return taken + events.size();
    }

    public boolean hasBefore(long end) {
        return taken < end;
    }

    /** Removes the next event before it is handled, so that after a throw it is spent and the rest wait. */
    public E take() {
        taken++;
        return events.remove();
    }

    /** Drops the events of a handler that is off. */
    public void clear() {
        taken += events.size();
        events.clear();
    }

    boolean isFull() {
        return events.size() >= LIMIT;
    }

    @SuppressWarnings("unchecked") // EventQueues has matched the event's class against this queue's.
    void add(Object event) {
        events.add((E) event);
    }
}
