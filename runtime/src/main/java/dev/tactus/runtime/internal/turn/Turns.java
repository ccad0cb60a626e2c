package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The stack of a dispatcher's serial turns, and its {@link Deferred}. Each call, wrapper and join has a turn of its
 * own, which the systems, tasks and callbacks in it use one after another.
 */
public final class Turns implements Deferred {
    private final ThreadGuard guard;
    private final Errors errors;

    /** The first is for what is deferred between calls. */
    private SerialTurn[] stack = {new SerialTurn(), new SerialTurn()};

    private int depth;

    @Nullable
    Hooks hooks;

    Turns(ThreadGuard guard, Errors errors) {
        this.guard = guard;
        this.errors = errors;
    }

    private SerialTurn top() {
        return stack[depth];
    }

    /** Begins a turn inside the present one, with the same event. */
    public void push() {
        Object event = top().event;
        if (++depth == stack.length) {
            stack = Arrays.copyOf(stack, depth + 1);
            stack[depth] = new SerialTurn();
        }
        top().event = event;
    }

    /** Ends the innermost turn, and drops what it has not committed. */
    void pop() {
        endLoop();
        SerialTurn turn = stack[depth--];
        turn.dropChanges();
        turn.time = null;
        turn.event = null;
    }

    @Override
    public void add(Runnable change) {
        Objects.requireNonNull(change, "The deferred change is null.");
        ParallelTurn turn = guard.foreignTurn();
        if (turn != null) {
            turn.defer(this, change);
        } else {
            guard.enter(ThreadGuard.Purpose.COMMAND, "defer", "a change");
            top().changes.add(change);
            guard.leave();
        }
    }

    /** Takes a run of a joined turn's changes in one copy, unless they have a further join to wait for. */
    boolean takeRun(PendingItems<Runnable, ?> changes, int run) {
        boolean arrived = guard.foreignTurn() == null;
        if (arrived) {
            guard.enter(ThreadGuard.Purpose.COMMAND, "defer", "a change");
            top().changes.addRun(changes, run);
            guard.leave();
        }
        return arrived;
    }

    /** Makes what was deferred between calls the changes of the turn that has just begun. */
    void takeWaitingChanges(String author) {
        SerialTurn between = stack[0];
        if (between.hasChanges()) {
            between.changes.label(author);
            top().changes.addRun(between.changes, 0);
            between.dropChanges();
            commit(author);
        }
    }

    public boolean hasChanges() {
        return top().hasChanges();
    }

    /** Ends the run of a system, task or callback: its changes apply, and those that throw are reported. */
    public void commit(String author) {
        top().time = null;
        if (hasChanges()) {
            sign(author);
            errors.report(top().apply(null, hooks));
        }
    }

    /** Ends a run that threw: its changes are dropped, and the error policy applies. */
    public void abort(String system, @Nullable Object subject, Throwable thrown) {
        dropChanges();
        errors.report(system, subject, thrown);
    }

    /** The same for a system that handles no event. */
    public void abort(String system, Throwable thrown) {
        abort(system, null, thrown);
    }

    void dropChanges() {
        top().dropChanges();
    }

    /** Says how to end the loop that begins, if a throw leaves it open. Null says that it has ended. */
    public void endWithTurn(@Nullable Runnable loopEnding) {
        top().loopEnding = loopEnding;
    }

    /** Ends the loop that this turn has left open, if there is one. */
    public void endLoop() {
        Runnable ending = top().loopEnding;
        if (ending != null) {
            ending.run();
        }
    }

    /** Ends an element that returned. */
    public void keepElement() {
        top().keepChanges();
    }

    /** Ends an element that threw: its changes alone are dropped, and the error policy applies. */
    public void abortElement(String system, @Nullable Object element, Throwable thrown) {
        top().dropElementsChanges();
        errors.report(system, element, thrown);
    }

    /** Names the author of the changes that have none yet. */
    public void sign(String author) {
        top().changes.label(author);
    }

    /** Commits and ends the turn in which a join has gathered its changes, and reports all the join's failures. */
    public void commitJoin(@Nullable List<Failure> ofSystems) {
        List<Failure> failures;
        try {
            failures = top().apply(ofSystems, hooks);
        } finally {
            pop();
        }
        errors.report(failures);
    }

    /** Shows this time to the helpers that the running system reaches, until it commits. */
    public void follow(FrameTime time) {
        top().time = time;
    }

    /** The time of the turn that the current thread is in, if it has one of its own. */
    @Nullable
    FrameTime time() {
        for (ParallelTurn turn = guard.foreignTurn(); turn != null; turn = turn.outer) {
            if (equals(turn.home)) {
                return turn.time;
            }
        }
        return top().time;
    }

    /** Keeps an event for the turns that a wrapper begins, until this one ends. */
    public void setEvent(@Nullable Object event) {
        top().event = event;
    }

    /** Null in a phase that runs without its event. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The dispatcher knows what it set.
    public <E> @Nullable E event() {
        return (E) top().event;
    }
}
