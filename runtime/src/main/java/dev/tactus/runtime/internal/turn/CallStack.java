package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.EventTime;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one dispatcher that have not returned: frames, events and changes of state. Each has a turn of its own,
 * and joins the overlapped systems that it started, however it ends.
 */
public final class CallStack {
    /** What a call runs. It is given its subject, so that it need capture nothing. */
    public interface Body<T> {
        void run(T subject);
    }

    /** The author of the changes that no system, task or callback deferred. */
    private static final String NO_SYSTEM = "A deferred change";

    public final ThreadGuard guard = new ThreadGuard();
    public final Errors errors = new Errors();
    public final Turns turns = new Turns(guard, errors);
    public final Overlaps overlaps = new Overlaps();
    private final EventTime eventTime;
    private int depth;
    private @Nullable Hooks hooks;
    private @Nullable PostRouter posts;

    public CallStack(EventTime eventTime) {
        this.eventTime = eventTime;
    }

    /** Returns the way into the dispatcher's inbox. */
    public PostRouter routeTo(Inbox inbox) {
        posts = new PostRouter(guard, inbox);
        return posts;
    }

    public void reportTo(Hooks listeners) {
        hooks = listeners;
        turns.hooks = listeners;
    }

    /** Null unless the schedule is instrumented. */
    public @Nullable Hooks hooks() {
        return hooks;
    }

    public int depth() {
        return depth;
    }

    /** Runs a call from beginning to end. */
    public <T> void run(Body<T> body, T subject) {
        begin(EventTime.NOT_GIVEN);
        Throwable failure = null;
        try {
            body.run(subject);
        } catch (Throwable e) {
            failure = e;
        }
        Throwables.rethrow("A system", end(failure));
    }

    /** Begins a call whose handlers get this {@code dt}. Unless this throws, {@link #end} must follow. */
    public void begin(double dt) {
        depth++;
        eventTime.push(dt);
        turns.push();
        if (hooks != null) {
            hooks.callBegins();
        }
        if (depth == 1) {
            try {
                catchUp();
            } catch (Throwable e) {
                Throwables.rethrow(NO_SYSTEM, end(e));
            }
        }
    }

    /** Takes over what was left for the dispatcher while it was idle. */
    private void catchUp() {
        ParallelTurn driver = posts == null ? null : ParallelTurn.current();
        if (driver != null && posts != null) {
            driver.sendElementsPosts(posts);
        }
        turns.takeWaitingChanges(NO_SYSTEM);
    }

    /** Ends the innermost call, given what it threw, and returns what it should throw. */
    public @Nullable Throwable end(@Nullable Throwable thrown) {
        if (thrown != null) {
            turns.dropChanges();
        }
        Throwable failure = overlaps.joinFrom(depth, thrown);
        try {
            turns.commit(NO_SYSTEM);
        } catch (Throwable e) {
            failure = Throwables.first(failure, e);
        }
        turns.pop();
        try {
            if (hooks != null) {
                hooks.callEnds(depth == 1);
            }
        } catch (Throwable e) {
            failure = Throwables.first(failure, e);
        }
        eventTime.pop();
        depth--;
        return failure;
    }
}
