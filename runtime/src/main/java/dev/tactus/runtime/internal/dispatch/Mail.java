package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.Calls;
import dev.tactus.runtime.internal.turn.Errors;
import org.jspecify.annotations.Nullable;

/** Takes events to their queues and handlers, each in a call of its own. */
final class Mail implements Inbox.Receiver, AutoCloseable {
    final Inbox inbox;
    private final AbstractDispatcher dispatcher;
    private final Calls calls;

    /** Null in a schedule that has no queued handler. */
    @Nullable
    EventQueues queues;

    Mail(AbstractDispatcher dispatcher) {
        this.dispatcher = dispatcher;
        calls = dispatcher.calls;
        inbox = new Inbox(calls.custody, dispatcher.gameTime);
        calls.setInbox(inbox);
    }

    /** Queues an event, and begins the call in which its handlers run. */
    void beginFire(Object event, double dt) {
        dispatcher.lifecycle.prepareFire(event);
        if (queues != null) {
            queues.add(event);
        }
        dispatcher.lifecycle.enterFire(dt);
        try {
            calls.catchUp();
        } catch (Throwable e) {
            dispatcher.lifecycle.leaveFire(e);
        }
    }

    void fire(Object event, double dt) {
        Ticks.of(dt, "dt");
        beginFire(event, dt);
        dispatcher.lifecycle.leaveFire(deliver(event));
    }

    @Override
    public boolean hasRoomFor(Object event) {
        return queues == null || queues.haveRoomFor(event);
    }

    @Override
    public void receive(Object event) {
        if (queues != null) {
            queues.add(event);
        }
        calls.begin();
        Errors.rethrow("A system", calls.end(deliver(event)));
    }

    @Override
    public void close() {
        inbox.close();
        if (queues != null) {
            queues.clear();
        }
    }

    private @Nullable Throwable deliver(Object event) {
        try {
            dispatcher.deliver(event);
            return null;
        } catch (Throwable e) {
            return e;
        }
    }
}
