package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import java.util.List;

/** What a generated dispatcher with hooks implements, beside extending the one base class. */
public interface InstrumentedDispatcher extends Instrumented {
    @Override
    default List<Node> nodes() {
        return ((AbstractDispatcher) this).loadOutline().nodes();
    }

    @Override
    default void addListener(Listener listener) {
        ((AbstractDispatcher) this).lifecycle.requireOpen("addListener");
        ((AbstractDispatcher) this).hooks().add(listener);
    }

    @Override
    default void removeListener(Listener listener) {
        ((AbstractDispatcher) this).calls.custody.requireSerial("call", "removeListener");
        ((AbstractDispatcher) this).hooks().remove(listener);
    }
}
