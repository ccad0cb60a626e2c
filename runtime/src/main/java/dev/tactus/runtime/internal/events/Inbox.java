package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.time.GameTime;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries posted events from any thread to the one that drives the dispatcher. It uses a monitor, and not a lock-free
 * queue, because that allocates no node for an event and exists in browsers.
 */
public final class Inbox implements Stateful {
    /** Fires posted events. */
    public interface Receiver {
        boolean hasRoomFor(Object event);

        void receive(Object event);
    }

    /** Stands for the delay of a plain {@code post}. */
    public static final long AT_ONCE = -1;

    private final GameTime gameTime;

    // Guarded by this.
    private ArrayDeque<Object> arrived = new ArrayDeque<>();
    private final EventCounts counts = new EventCounts();
    private final Delays delays = new Delays();

    /** During a restore, what other threads post. It arrives afterwards, so a restore that is undone loses none. */
    private @Nullable Inbox detour;

    /** The thread that is restoring. Another may read a stale value, but never itself. */
    private @Nullable RuntimeThread restorer;

    /** Whether any event is waiting. Volatile, so that a frame with none need not take the monitor. */
    private volatile boolean hasEvents;

    private volatile boolean closed;

    // The driving thread's own.
    private ArrayDeque<Object> due = new ArrayDeque<>();
    private final ArrayDeque<Object> blocked = new ArrayDeque<>();
    private EventCounts.@Nullable Count taking;

    public Inbox(GameTime gameTime) {
        this.gameTime = gameTime;
    }

    public boolean isClosed() {
        return closed;
    }

    public synchronized int size() {
        return counts.total() + delays.size();
    }

    public synchronized void add(Object event, long delay) {
        addUnderMonitor(event, delay);
    }

    /** For a caller that adds many events, and holds this inbox's monitor for them all. */
    public void addUnderMonitor(Object event, long delay) {
        if (closed) {
            throw new IllegalStateException("Cannot call " + (delay == AT_ONCE ? "post" : "postAfter")
                    + ": the dispatcher is closed. Build a new one.");
        }
        if (detour != null) {
            if (!dropsEvents()) {
                detour.add(event, delay);
            }
        } else if (delay == AT_ONCE) {
            counts.admit(event, "wait to be fired. Run frames, resume their handler, or post fewer.");
            arrived.add(event);
        } else {
            delays.ask(event, delay);
        }
        if (!hasEvents) {
            hasEvents = true;
        }
    }

    /** Fires what was posted before this call. An event that meets a full queue stays, and the others pass it. */
    public void deliver(Receiver receiver) {
        if (!hasEvents) {
            return;
        }
        collect();
        try {
            for (Object event = due.poll(); event != null; event = due.poll()) {
                if (receiver.hasRoomFor(event)) {
                    countTaken(event);
                    receiver.receive(event);
                } else {
                    blocked.add(event);
                }
            }
        } finally {
            while (!blocked.isEmpty()) {
                due.addFirst(blocked.removeLast());
            }
        }
    }

    private synchronized void collect() {
        takeArrivals();
        long now = gameTime.elapsedTicks();
        delays.start(now);
        for (Object event = delays.takeDue(now); event != null; event = delays.takeDue(now)) {
            counts.of(event).added++;
            due.add(event);
        }
        // What is due may outlast this frame, so the flag falls only in one that finds nothing.
        hasEvents = !due.isEmpty() || !delays.isEmpty();
    }

    private void takeArrivals() {
        if (due.isEmpty()) {
            ArrayDeque<Object> spare = due;
            due = arrived;
            arrived = spare;
        }
        while (!arrived.isEmpty()) {
            due.add(arrived.remove());
        }
    }

    private void countTaken(Object event) {
        if (taking == null || !taking.isOf(event)) {
            synchronized (this) {
                taking = counts.of(event);
            }
        }
        taking.taken++;
    }

    public synchronized void close() {
        closed = true;
        arrived.clear();
        due.clear();
        delays.clear();
    }

    /** Whether the caller is a part of a restore, whose events would change what has been restored. */
    @SuppressWarnings("ReferenceEquality") // Threads are told apart by identity.
    public boolean dropsEvents() {
        return restorer != null && restorer == RuntimeThread.current().actingFor;
    }

    public synchronized void beginRestore() {
        restorer = RuntimeThread.current().actingFor;
        detour = new Inbox(gameTime);
    }

    public synchronized void endRestore() {
        Inbox late = Objects.requireNonNull(detour);
        for (Object event : late.arrived) {
            counts.of(event).added++;
            arrived.add(event);
        }
        delays.takeOver(late.delays);
        restorer = null;
        detour = null;
        hasEvents = true;
    }

    @Override
    public String kind() {
        return "posts";
    }

    @Override
    public synchronized void save(StateWriter out) {
        takeArrivals();
        SavedEvents.write(due, out);
        delays.save(out, gameTime.elapsedTicks(), gameTime.unsettledFrame() == 0);
    }

    @Override
    public synchronized void reset(SavedTypes types) {
        takeArrivals();
        SavedEvents.drop(due, types);
        counts.clear();
        for (Object event : due) {
            counts.of(event).added++;
        }
        delays.reset(types, gameTime.elapsedTicks());
    }

    @Override
    public synchronized void restore(StateReader in) {
        List<Object> restored = SavedEvents.read(in);
        for (int i = restored.size() - 1; i >= 0; i--) {
            counts.of(restored.get(i)).added++;
            due.addFirst(restored.get(i));
        }
        delays.restore(in, gameTime.elapsedTicks());
    }
}
