package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.events.Inbox;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a posted event to a dispatcher's inbox: from parallel code at the join, and from other code at once. */
public final class PostRouter {
    public final Inbox inbox;
    private final ThreadGuard guard;

    PostRouter(ThreadGuard guard, Inbox inbox) {
        this.guard = guard;
        this.inbox = inbox;
    }

    /** Any thread may call this. {@code delay} is in ticks, or is {@link Inbox#AT_ONCE}. */
    public void post(Object event, long delay) {
        Objects.requireNonNull(event, "The event is null.");
        ParallelTurn turn = holdingTurn();
        if (turn == null) {
            inbox.add(event, delay);
        } else {
            turn.post(this, event, delay);
        }
    }

    /** The turn that holds the current thread's posts until its join, or null if they arrive at once. */
    @Nullable
    ParallelTurn holdingTurn() {
        return inbox.isClosed() ? null : guard.foreignTurn();
    }
}
