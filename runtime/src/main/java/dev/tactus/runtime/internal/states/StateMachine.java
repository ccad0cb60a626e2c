package dev.tactus.runtime.internal.states;

import dev.tactus.runtime.StateChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code @States} machine: the state that it is in, the one that is asked for, and the change under way. */
public final class StateMachine implements StateChange {
    final List<Class<?>> states;
    final List<StateMachine> children = new ArrayList<>();

    private @Nullable StateMachine parent;
    private @Nullable Class<?> parentState;
    private boolean awaitsEntry;

    /** Null outside its parent state. */
    @Nullable
    Class<?> current;

    /** Whether the current state has begun and not ended, as handlers see it. */
    boolean active = true;

    @Nullable
    Class<?> requested;

    @Nullable
    Class<?> restart;

    // The change under way. Each half is marked as done before it runs, so after a throw it is spent.
    @Nullable
    Class<?> from;

    @Nullable
    Class<?> to;

    boolean exitDue;
    boolean enterDue;
    boolean restarting;

    /** Whether its entry is left to a later frame, and with it those of its sub-machines. */
    boolean postponed;

    private boolean exiting;

    StateMachine(Class<?>... states) {
        this.states = Arrays.asList(states);
        begin();
    }

    /** Makes it exist only in a state of a machine that was made before it. */
    public StateMachine within(StateMachine machine, Class<?> state) {
        parent = machine;
        parentState = state;
        machine.children.add(this);
        begin();
        return this;
    }

    /** Says that its first state has {@code @OnEnter} systems, which that state's handlers must not run before. */
    public StateMachine awaitEntry() {
        awaitsEntry = true;
        begin();
        return this;
    }

    private void begin() {
        current = exists() ? states.get(0) : null;
        to = current;
        enterDue = current != null;
        active = !awaitsEntry;
    }

    private boolean exists() {
        return parent == null || parent.current == parentState;
    }

    /** Whether no change is under way, in it or around it. */
    private boolean isSettled() {
        return !exitDue && !enterDue && (parent == null || parent.isSettled());
    }

    public boolean isIn(Class<?> state) {
        return current == state;
    }

    /** As {@link #isIn} for handlers: from the start of the state's entry to the end of its exit. */
    public boolean isActive(Class<?> state) {
        return current == state && isActive();
    }

    private boolean isActive() {
        return active && (parent == null || parent.isActive());
    }

    boolean takesTasks(Class<?> state) {
        return isActive(state) && !exiting;
    }

    void request(Class<?> state) {
        requested = state;
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).parentState != state) {
                children.get(i).dropRequests();
            }
        }
        if (parent != null && parentState != null) {
            parent.request(parentState);
        }
    }

    private void dropRequests() {
        requested = null;
        restart = null;
        for (int i = 0; i < children.size(); i++) {
            children.get(i).dropRequests();
        }
    }

    /** Fixes this frame's change, after its parent has, so that one which a handler asks for waits for the next. */
    void latch() {
        boolean anew = parent != null && parent.enterDue;
        Class<?> target = requested != null ? requested : anew || current == null ? states.get(0) : current;
        if (parent != null && parent.destination() != parentState) {
            target = null;
        }
        restarting = (target != null && restart == target && current == target) || (anew && parentRestarts());
        if (target != current || restarting) {
            from = current;
            to = target;
            exitDue = current != null;
            enterDue = target != null;
        }
        requested = null;
        restart = null;
    }

    /** The state that it is in once the change under way is over. */
    @Nullable
    Class<?> destination() {
        return enterDue || exitDue ? to : current;
    }

    private boolean parentRestarts() {
        return parent != null && parent.restarting && parent.from == parentState && parent.to == parentState;
    }

    void exit(StateMachines.Handlers handlers) {
        if (exitDue && current != null) {
            exitDue = false;
            exiting = true;
            try {
                handlers.exit(current);
            } finally {
                exiting = false;
                active = false;
                current = to == null ? null : current;
            }
        }
    }

    void dropEvents(StateMachines.Handlers handlers) {
        if (enterDue && from != null) {
            dropEvents(from, restarting, handlers);
        }
    }

    private void dropEvents(Class<?> left, boolean restarts, StateMachines.Handlers handlers) {
        handlers.dropEvents(left, restarts);
        for (int i = 0; i < children.size(); i++) {
            StateMachine child = children.get(i);
            for (int k = 0; child.parentState == left && k < child.states.size(); k++) {
                child.dropEvents(child.states.get(k), restarts, handlers);
            }
        }
    }

    void enter(StateMachines.Handlers handlers) {
        restarting = false;
        if (enterDue && to != null && !isPostponed()) {
            enterDue = false;
            current = to;
            active = true;
            handlers.enter(to);
        }
    }

    private boolean isPostponed() {
        return postponed || (parent != null && parent.isPostponed());
    }

    /** Finds it a state after a restore, since this version may lack the saved one or nest its machines otherwise. */
    void mend() {
        boolean leadsNowhere = (exitDue || !active) && !enterDue;
        if (leadsNowhere && exists() && (parent == null || parent.isSettled())) {
            to = states.get(0);
            enterDue = true;
        }
        if (!exitDue && !enterDue && (parent == null || parent.staysInState()) && (current != null) != exists()) {
            from = null;
            begin();
        }
    }

    /** Whether no change is under way, in it or around it, other than a first entry. */
    private boolean staysInState() {
        boolean changes = exitDue || (enterDue && (from != null || to != current));
        return !changes && (parent == null || parent.staysInState());
    }

    /** Leaves it in no state, so that {@link #mend} begins it as in a new game unless a save gives it one. */
    void reset() {
        current = null;
        enterDue = false;
        exitDue = false;
        restarting = false;
        active = true;
        requested = null;
        restart = null;
    }

    @Override
    public @Nullable Class<?> from() {
        return from;
    }

    @Override
    public @Nullable Class<?> to() {
        return to;
    }
}
