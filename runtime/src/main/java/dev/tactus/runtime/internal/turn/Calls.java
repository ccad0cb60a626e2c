package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.time.EventTime;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The calls into one dispatcher that have not returned. Each joins what it started, however it ends. */
public final class Calls {
    /** Hears of each call. */
    public interface Listener {
        /** Must not throw. */
        void callBegins();

        /** What this throws leaves the call, or is suppressed by an earlier failure. */
        void callEnds(boolean outermost);
    }

    /** What changes are reported under when no system, task or callback deferred them. */
    private static final String NO_SYSTEM = "A deferred change";

    public final Custody custody = new Custody();
    public final Errors errors;
    public final EventTime eventTime;

    private Call[] stack = {new Call()};
    private int depth;
    private int running;
    private Listener[] listeners = {};
    private @Nullable Turns turns;
    private @Nullable Recipient inbox;

    public Calls(Errors errors, EventTime eventTime) {
        this.errors = errors;
        this.eventTime = eventTime;
    }

    /** Gives the dispatcher turns, while it is being built. One whose schedule never asks has none. */
    public Turns turns() {
        if (turns == null) {
            turns = new Turns(this);
        }
        return turns;
    }

    public @Nullable Turns turnsIfAny() {
        return turns;
    }

    public void setInbox(Recipient inbox) {
        this.inbox = inbox;
    }

    /** Those that are added last hear first that a call ends. */
    public void addListener(Listener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    public int depth() {
        return depth;
    }

    /** Begins a call whose handlers get this {@code dt}. The caller has made sure that it may. */
    public void begin(double dt) {
        if (depth == 0) {
            custody.take(Work.current());
        } else {
            if (depth == stack.length) {
                stack = Arrays.copyOf(stack, depth + 1);
                stack[depth] = new Call();
            }
            stack[depth].callersDt = eventTime.given();
        }
        depth++;
        eventTime.give(dt);
        if (turns != null) {
            turns.push();
        }
        for (Listener listener : listeners) {
            listener.callBegins();
        }
    }

    /** Begins a call that gives no {@code dt}. */
    public void begin() {
        begin(EventTime.NOT_GIVEN);
    }

    /** Takes over what was left for the dispatcher while it was idle. */
    public void catchUp() {
        Work work = inbox == null ? null : Work.current();
        if (work != null && inbox != null) {
            work.passPostsTo(inbox);
        }
        if (turns != null && depth == 1) {
            turns.takeWaitingChanges();
            turns.commit(NO_SYSTEM);
        }
    }

    /** Ends the innermost call, given what it threw, and returns what it should throw. */
    public @Nullable Throwable end(@Nullable Throwable thrown) {
        Throwable failure = turns != null || running > 0 || listeners.length > 0 ? settle(thrown) : thrown;
        if (--depth > 0) {
            eventTime.give(stack[depth].callersDt);
        } else {
            custody.release();
            errors.forgetEscaping();
        }
        return failure;
    }

    private @Nullable Throwable settle(@Nullable Throwable thrown) {
        if (turns != null && thrown != null) {
            turns.drop();
        }
        Throwable failure = joinAll(stack[depth - 1], thrown);
        if (turns != null) {
            try {
                turns.commit(NO_SYSTEM);
            } catch (Throwable e) {
                failure = Errors.first(failure, e);
            }
            turns.pop();
        }
        for (int i = listeners.length - 1; i >= 0; i--) {
            try {
                listeners[i].callEnds(depth == 1);
            } catch (Throwable e) {
                failure = Errors.first(failure, e);
            }
        }
        return failure;
    }

    /** Makes the innermost call the owner of an overlapped system. */
    public void started(Call.Started system) {
        stack[depth - 1].started.add(system);
        running++;
    }

    /** Joins one overlapped system, whichever call started it, if it is running. */
    public void join(Call.Started system) {
        for (int i = 0; i < depth && running > 0; i++) {
            if (stack[i].started.remove(system)) {
                settle(system);
            }
        }
    }

    /** Joins every overlapped system. */
    public void joinAll() {
        Throwable failure = null;
        for (int i = 0; i < depth && running > 0; i++) {
            failure = joinAll(stack[i], failure);
        }
        Errors.rethrow("An overlapped system", failure);
    }

    /** Comes before code that declares nothing, such as a task. All are joined then, so that they keep their order. */
    public void joinExposed() {
        for (int i = 0; i < depth && running > 0; i++) {
            if (stack[i].hasExposed()) {
                joinAll();
            }
        }
    }

    /** Waits for every overlapped system, as a deferred change of one must, since it may touch what another takes. */
    public void awaitAll() {
        for (int i = 0; i < depth; i++) {
            stack[i].await();
        }
    }

    private @Nullable Throwable joinAll(Call call, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        while (!call.started.isEmpty()) {
            try {
                settle(call.started.remove(0));
            } catch (Throwable e) {
                failure = Errors.first(failure, e);
            }
        }
        return failure;
    }

    private void settle(Call.Started system) {
        running--;
        system.await();
        system.settle();
    }

    /** Ends the turn of a system, task or callback that threw: its changes are dropped, and the policy applies. */
    public void fail(String system, @Nullable Object subject, Throwable thrown) {
        if (turns != null) {
            turns.drop();
        }
        errors.report(system, subject, thrown);
    }

    /** The same for one element, whose changes alone are dropped. */
    public void failElement(String system, @Nullable Object element, Throwable thrown) {
        if (turns != null) {
            turns.dropElement();
        }
        errors.report(system, element, thrown);
    }

    public boolean hasChanges() {
        return turns != null && turns.hasChanges();
    }

    /** Ends the turn of a system, task or callback. */
    public void commit(String system) {
        if (turns != null) {
            turns.commit(system);
        }
    }
}
