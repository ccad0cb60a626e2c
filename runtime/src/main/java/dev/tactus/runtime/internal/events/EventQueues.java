package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.platform.WeakLink;
import dev.tactus.runtime.internal.states.StateMachines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The queues of one dispatcher. An event joins all of those that its class matches, or none. */
public final class EventQueues {
    private final List<EventQueue<?>> queues = new ArrayList<>();
    private final Map<Class<?>, EventQueue<?>[]> byClass = WeakLink.classMap();

    /** Makes the queue of the named system. */
    public <E> EventQueue<E> create(String system, Filter filter) {
        EventQueue<E> queue = new EventQueue<>(system, filter);
        queues.add(queue);
        return queue;
    }

    public void add(Object event) {
        EventQueue<?>[] matching = queuesOf(event);
        EventQueue<?> full = firstFull(matching);
        if (full != null) {
            throw new IllegalStateException("Cannot fire " + event.getClass().getName() + ": " + EventQueue.LIMIT
                    + " events already wait for " + full.system
                    + ". Let its phase run, or use post, which waits for room.");
        }
        for (EventQueue<?> queue : matching) {
            queue.add(event);
        }
    }

    public boolean haveRoomFor(Object event) {
        return firstFull(queuesOf(event)) == null;
    }

    public int sizeOf(String system) {
        for (EventQueue<?> queue : queues) {
            if (queue.system.equals(system)) {
                return queue.size();
            }
        }
        return 0;
    }

    public void clear() {
        for (EventQueue<?> queue : queues) {
            queue.clear();
        }
    }

    /** Drops the events that end with a state. Without {@code machines}, none is kept for the state that follows. */
    public void clearThoseEndingWith(Class<?> state, @Nullable StateMachines machines) {
        for (int i = 0; i < queues.size(); i++) {
            queues.get(i).clearIfEndsWith(state, machines);
        }
    }

    private static @Nullable EventQueue<?> firstFull(EventQueue<?>[] matching) {
        for (EventQueue<?> queue : matching) {
            if (queue.isFull()) {
                return queue;
            }
        }
        return null;
    }

    private EventQueue<?>[] queuesOf(Object event) {
        EventQueue<?>[] known = byClass.get(event.getClass());
        if (known == null) {
            List<EventQueue<?>> matching = new ArrayList<>();
            for (EventQueue<?> queue : queues) {
                if (queue.filter.accepts(event)) {
                    matching.add(queue);
                }
            }
            known = matching.toArray(new EventQueue<?>[0]);
            byClass.put(event.getClass(), known);
        }
        return known;
    }
}
