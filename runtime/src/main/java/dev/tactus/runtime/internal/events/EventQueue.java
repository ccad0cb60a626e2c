package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.toggles.Gate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The events that wait for one handler: {@code for (long end = queue.end(); queue.hasBefore(end); ) queue.take()}.
 *
 * @param <E> the event class
 */
public final class EventQueue<E> implements Stateful {
    /** The most events that wait for one handler, and the most of one class that are posted or that are delayed. */
    static final int LIMIT = 65_536;

    final String system;
    final Filter filter;
    private final ArrayDeque<E> events = new ArrayDeque<>();
    private final List<List<Class<?>>> stateLists = new ArrayList<>();
    private @Nullable Gate switches;
    private long taken;

    EventQueue(String system, Filter filter) {
        this.system = system;
        this.filter = filter;
    }

    /** Gives it the toggles and states that its handler is under, for the passes that never reach them. */
    public EventQueue<E> onlyIf(Gate gate) {
        switches = gate;
        return this;
    }

    /** Names the states of one {@code @InState} that its handler is under. */
    public EventQueue<E> inAnyOf(Class<?>... states) {
        stateLists.add(Arrays.asList(states));
        return this;
    }

    /** The position behind the last event, so that a handler leaves those that it fires for its next run. */
    public long end() {
        return taken + events.size();
    }

    /** The same for a handler that takes at most this many events in a pass. */
    public long end(int most) {
        return taken + Math.min(most, events.size());
    }

    public boolean hasBefore(long end) {
        return taken < end;
    }

    /** Removes the next event before it is handled, so that after a throw it is spent and the rest wait. */
    public E take() {
        taken++;
        return events.remove();
    }

    int size() {
        return events.size();
    }

    /** Drops the events of a handler that is off. */
    public void clear() {
        taken += events.size();
        events.clear();
    }

    /** For a pass that a pause or a timer skips: the events wait, unless the handler is off as well. */
    public void clearIfOff() {
        if (switches != null && !switches.isOpen()) {
            clear();
        }
    }

    /** Drops the events of a handler that is limited to a state, unless these machines keep it on in another. */
    void clearIfEndsWith(Class<?> state, @Nullable StateMachines machines) {
        for (int i = 0; i < stateLists.size(); i++) {
            List<Class<?>> states = stateLists.get(i);
            if (states.contains(state) && (machines == null || !machines.willBeInAny(states))) {
                clear();
            }
        }
    }

    boolean isFull() {
        return events.size() >= LIMIT;
    }

    @SuppressWarnings("unchecked") // The filter has accepted it.
    void add(Object event) {
        events.add((E) event);
    }

    @Override
    public String kind() {
        return "queue";
    }

    @Override
    public void save(StateWriter out) {
        SavedEvents.write(events, out);
    }

    @Override
    public void restore(StateReader in) {
        List<Object> restored = SavedEvents.read(in);
        for (int i = restored.size() - 1; i >= 0; i--) {
            if (filter.accepts(restored.get(i))) {
                @SuppressWarnings("unchecked") // The filter has accepted it.
                E event = (E) restored.get(i);
                events.addFirst(event);
            } else if (in.isExact()) {
                throw in.refuse("an event that " + system + " does not handle");
            } else {
                in.noteUnmatched(system);
            }
        }
    }

    @Override
    public void reset(SavedTypes types) {
        SavedEvents.drop(events, types);
    }
}
