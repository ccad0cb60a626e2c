package dev.tactus.runtime.internal.turn;

import java.util.Arrays;

/** The events that a parallel turn has posted, which wait for its join so that threads never decide their order. */
final class PendingPosts {
    private final PendingItems<Object, PostRouter> events = new PendingItems<>();
    private long[] delays = {};
    private int ofEarlierElements;

    void add(PostRouter destination, Object event, long delay) {
        if (events.size() == delays.length) {
            delays = Arrays.copyOf(delays, 2 * delays.length + 8);
        }
        delays[events.size()] = delay;
        events.add(event);
        events.label(destination);
    }

    void endElement() {
        ofEarlierElements = events.size();
    }

    /** Sends the running element's events for one dispatcher. The threads of a loop inside it may all come here. */
    synchronized void sendElements(PostRouter destination) {
        int run = events.runs();
        while (run > 0 && events.end(run - 1) > ofEarlierElements) {
            run--;
        }
        for (; run < events.runs(); run++) {
            if (destination.equals(events.labelOf(run))) {
                for (int i = Math.max(ofEarlierElements, events.start(run)); i < events.end(run); i++) {
                    Object event = events.take(i);
                    if (event != null) {
                        destination.post(event, delays[i]);
                    }
                }
            }
        }
    }

    /** Sends each run under one hold of its inbox's monitor. An event that is refused is a failure of its sender. */
    void sendAll(Failures failures) {
        for (int run = 0; run < events.runs(); run++) {
            PostRouter destination = events.labelOf(run);
            ParallelTurn furtherJoin = destination.holdingTurn();
            synchronized (destination.inbox) {
                for (int i = events.start(run); i < events.end(run); i++) {
                    Object event = events.get(i);
                    if (event == null) {
                        continue;
                    }
                    try {
                        if (furtherJoin == null) {
                            destination.inbox.addUnderMonitor(event, delays[i]);
                        } else {
                            furtherJoin.post(destination, event, delays[i]);
                        }
                    } catch (IllegalStateException refused) {
                        failures.addLast(event, refused);
                    }
                }
            }
        }
        events.dropFrom(0);
        ofEarlierElements = 0;
    }
}
