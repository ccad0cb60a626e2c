package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.callbacks.OpenEvents;
import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.PostRouter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes events to their queues and handlers, each in a call of its own. */
final class EventDelivery implements Inbox.Receiver, AutoCloseable {
    private static final int MAX_FIRE_DEPTH = 64;

    final PostRouter posts;
    private final CallStack.Body<Object> handlers;
    private final CallStack.Body<Object> publishing = this::publish;
    private final Lifecycle lifecycle;
    private final CallStack calls;

    /** Null in a schedule that has no queued handler. */
    private @Nullable EventQueues queues;

    /** The builder sets it, if the schedule has an open event. */
    @Nullable
    OpenEvents open;

    EventDelivery(CompiledSchedule schedule, Lifecycle lifecycle, CallStack calls, Inbox inbox) {
        this.lifecycle = lifecycle;
        this.calls = calls;
        handlers = schedule::deliver;
        posts = calls.routeTo(inbox);
    }

    EventQueues queues() {
        if (queues == null) {
            queues = new EventQueues();
        }
        return queues;
    }

    int queuedFor(String system) {
        return queues == null ? 0 : queues.sizeOf(system);
    }

    /** Begins the call in which an event's handlers run, and queues the event. */
    void beginFire(Object event, double dt) {
        Objects.requireNonNull(event, "The event is null.");
        lifecycle.enter(CallKind.FIRE, "fire", dt);
        try {
            if (lifecycle.fireDepth > MAX_FIRE_DEPTH) {
                throw new IllegalStateException(
                        "Cannot fire " + event.getClass().getName() + ": events are already nested " + MAX_FIRE_DEPTH
                                + " deep. Stop the handler from firing its own event, or use post.");
            }
            enqueue(event);
        } catch (Throwable e) {
            lifecycle.leave(CallKind.FIRE, e);
        }
    }

    private void enqueue(Object event) {
        if (queues != null) {
            queues.add(event);
        }
    }

    /** Runs an event's handlers, and then its subscribers. */
    void publish(Object event) {
        if (open == null) {
            handlers.run(event);
        } else {
            open.deliver(event, handlers);
        }
    }

    void deliverPosted() {
        posts.inbox.deliver(this);
    }

    @Override
    public boolean hasRoomFor(Object event) {
        return queues == null || queues.haveRoomFor(event);
    }

    @Override
    public void receive(Object event) {
        enqueue(event);
        calls.run(publishing, event);
    }

    @Override
    public void close() {
        posts.inbox.close();
        if (queues != null) {
            queues.clear();
        }
    }
}
