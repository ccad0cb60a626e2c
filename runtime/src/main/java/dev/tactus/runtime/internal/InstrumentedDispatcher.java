package dev.tactus.runtime.internal;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.List;

/** The base of a generated dispatcher that has hooks. */
public abstract class InstrumentedDispatcher extends AbstractDispatcher implements Instrumented {
    protected final Hooks hooks;

    /** The hooks are attached first, so that they hear last that a call has ended. */
    @SuppressWarnings("this-escape") // Both calls only add to a list.
    protected InstrumentedDispatcher(ErrorPolicy policy, String... nodes) {
        super(policy);
        hooks = attach(own(new Hooks(nodes)));
    }

    @Override
    final void frameBegins(boolean whole) {
        hooks.beginFrame(clocks.frame() + 1, whole);
    }

    @Override
    public final List<Node> nodes() {
        return hooks.nodes();
    }

    @Override
    public final void addListener(Listener listener) {
        requireOpen("addListener");
        hooks.add(listener);
    }

    @Override
    public final void removeListener(Listener listener) {
        hooks.remove(listener);
    }
}
