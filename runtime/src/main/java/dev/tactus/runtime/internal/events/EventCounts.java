package dev.tactus.runtime.internal.events;

import java.util.HashMap;
import java.util.Map;

/** Counts waiting events by class, so that a flood of one never shuts out a command to resume. */
final class EventCounts {
    private final Map<Class<?>, int[]> counts = new HashMap<>();

    /** Counts an event unless its class is at the limit. {@code advice} ends the message then. */
    void admit(Object event, String advice) {
        int[] count = count(event);
        if (count[0] >= EventQueue.LIMIT) {
            throw new IllegalStateException("Cannot post " + event.getClass().getName() + ": " + EventQueue.LIMIT
                    + " of them already " + advice);
        }
        count[0]++;
    }

    void add(Object event, int change) {
        count(event)[0] += change;
    }

    int total() {
        int total = 0;
        for (int[] count : counts.values()) {
            total += count[0];
        }
        return total;
    }

    void clear() {
        counts.clear();
    }

    private int[] count(Object event) {
        int[] count = counts.get(event.getClass());
        if (count == null) {
            count = new int[1];
            counts.put(event.getClass(), count);
        }
        return count;
    }
}
