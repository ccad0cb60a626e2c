package dev.tactus.runtime.internal.events;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/**
 * Carries posted events from any thread to the one that drives the dispatcher. It uses a monitor, and not a lock-free
 * queue, because that allocates no node for an event and exists on TeaVM.
 */
public final class Inbox {
    /** Fires posted events. */
    public interface Receiver {
        boolean hasRoomFor(Object event);

        void receive(Object event);
    }

    // Guarded by this. The limit is for each class, so that a flood of one never shuts out a command to resume.
    private final ArrayDeque<Object> arrived = new ArrayDeque<>();
    private final Map<Class<?>, int[]> waiting = new HashMap<>();
    private boolean closed;

    /** Whether any event has arrived or is due. Volatile, so that a frame with no mail need not take the monitor. */
    private volatile boolean hasMail;

    // The driving thread's own.
    private final ArrayDeque<Object> due = new ArrayDeque<>();
    private final ArrayDeque<Object> held = new ArrayDeque<>();

    /** Accepts an event, unless the inbox is closed. */
    public synchronized boolean post(Object event) {
        if (closed) {
            return false;
        }
        int[] count = count(event);
        if (count[0] >= EventQueue.LIMIT) {
            throw new IllegalStateException("Cannot post " + event.getClass().getName() + ": " + EventQueue.LIMIT
                    + " of them already wait to be fired. Run frames, resume their handler, or post fewer.");
        }
        arrived.add(event);
        count[0]++;
        hasMail = true;
        return true;
    }

    /** Fires what was posted before this call. An event that meets a full queue stays, and the others pass it. */
    public void deliver(Receiver receiver) {
        if (hasMail) {
            collect();
            fireDue(receiver);
        }
    }

    private void fireDue(Receiver receiver) {
        try {
            for (Object event = due.poll(); event != null; event = due.poll()) {
                if (receiver.hasRoomFor(event)) {
                    spend(event);
                    receiver.receive(event);
                } else {
                    held.add(event);
                }
            }
        } finally {
            while (!held.isEmpty()) {
                due.addFirst(held.removeLast());
            }
        }
    }

    public synchronized void close() {
        closed = true;
        arrived.clear();
        due.clear();
    }

    private synchronized void collect() {
        while (!arrived.isEmpty()) {
            due.add(arrived.remove());
        }
        // What is due may outlast this frame, so the flag falls only in one that finds nothing.
        hasMail = !due.isEmpty();
    }

    private synchronized void spend(Object event) {
        count(event)[0]--;
    }

    private int[] count(Object event) {
        int[] count = waiting.get(event.getClass());
        if (count == null) {
            count = new int[1];
            waiting.put(event.getClass(), count);
        }
        return count;
    }
}
