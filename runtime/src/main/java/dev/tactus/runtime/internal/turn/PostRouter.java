package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.events.Inbox;
import java.util.Objects;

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
        ParallelTurn turn = guard.foreignTurn();
        if (turn == null || inbox.isClosed()) {
            inbox.add(event, delay);
        } else {
            turn.post(this, event, delay);
        }
    }
}
