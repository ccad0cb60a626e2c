package dev.tactus.runtime.internal.events;

import java.util.HashMap;
import java.util.Map;

/** Counts waiting events by class, so that a flood of one never shuts out a command to resume. */
final class EventCounts {
    /** The events of one class. Each number has one writer at a time, so taking an event needs no lock. */
    static final class Count {
        /** A name, since the class itself would keep a plug-in from being unloaded. */
        private final String className;

        int added;

        /** The driving thread's own. A sender that reads a stale value merely sees an event that has just been taken. */
        int taken;

        Count(String className) {
            this.className = className;
        }

        boolean isOf(Object event) {
            return className.equals(event.getClass().getName());
        }
    }

    private final Map<String, Count> counts = new HashMap<>();

    /** Spares the search, since events tend to come in runs of one class. */
    private Count latest = new Count("");

    /** Counts an event unless its class is at the limit. {@code advice} ends the message then. */
    void admit(Object event, String advice) {
        Count count = of(event);
        if (count.added - count.taken >= EventQueue.LIMIT) {
            throw new IllegalStateException("Cannot post " + event.getClass().getName() + ": " + EventQueue.LIMIT
                    + " of them already " + advice);
        }
        count.added++;
    }

    int total() {
        int total = 0;
        for (Count count : counts.values()) {
            total += count.added - count.taken;
        }
        return total;
    }

    void clear() {
        for (Count count : counts.values()) {
            count.added = count.taken;
        }
    }

    Count of(Object event) {
        if (!latest.isOf(event)) {
            Count count = counts.get(event.getClass().getName());
            if (count == null) {
                count = new Count(event.getClass().getName());
                counts.put(count.className, count);
            }
            latest = count;
        }
        return latest;
    }
}
