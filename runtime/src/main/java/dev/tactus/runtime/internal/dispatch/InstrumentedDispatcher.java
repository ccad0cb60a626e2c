package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.List;

/** What a generated dispatcher with hooks implements, beside extending a base class. */
public interface InstrumentedDispatcher extends Instrumented {
    @Override
    default List<Node> nodes() {
        return ((AbstractDispatcher) this).loadOutline().nodes();
    }

    @Override
    default Introspection introspect() {
        return new DispatcherIntrospection(((AbstractDispatcher) this).builder);
    }

    @Override
    default void addListener(Listener listener) {
        DispatcherBuilder builder = ((AbstractDispatcher) this).builder;
        builder.lifecycle.command("addListener", () -> builder.hooks().add(listener));
    }

    @Override
    default void removeListener(Listener listener) {
        DispatcherBuilder builder = ((AbstractDispatcher) this).builder;
        builder.calls.guard.enter(ThreadGuard.Purpose.COMMAND, "call", "removeListener");
        try {
            builder.hooks().remove(listener);
        } finally {
            builder.calls.guard.leave();
        }
    }
}
