package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.Events;

/**
 * The base of a dispatcher's {@link Events}. The subclass adds {@code fire(E)}, as a direct call.
 *
 * @param <E> the event class
 */
public abstract class Sender<E> implements Events<E> {
    private final AbstractDispatcher dispatcher;

    protected Sender(AbstractDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    @Override
    public final void fire(E event, double dt) {
        dispatcher.fireWithDt(event, dt);
    }

    @Override
    public final void post(E event) {
        dispatcher.postEvent(event);
    }

    @Override
    public final void postAfter(double seconds, E event) {
        dispatcher.postEventAfter(seconds, event);
    }
}
