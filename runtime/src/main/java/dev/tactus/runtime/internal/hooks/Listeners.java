package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listeners of one dispatcher. Beginnings are told in the order of adding, and ends in the reverse order. */
final class Listeners {
    static final Listeners NONE = new Listeners(new ArrayList<Listener>());

    final Listener[] all;
    final Listener[] ofDynamicNodes;

    Listeners(List<Listener> listeners) {
        all = listeners.toArray(new Listener[0]);
        List<Listener> dynamic = new ArrayList<>();
        for (Listener listener : all) {
            if (listener.hearsDynamicNodes()) {
                dynamic.add(listener);
            }
        }
        ofDynamicNodes = dynamic.toArray(new Listener[0]);
    }

    private Listener[] audienceOf(Node node) {
        return node instanceof DynamicNodes.DynamicNode ? ofDynamicNodes : all;
    }

    boolean hold(Node node) {
        for (Listener listener : audienceOf(node)) {
            if (listener.holds(node)) {
                return true;
            }
        }
        return false;
    }

    void skipped(Node node, SkipReason reason) {
        for (Listener listener : audienceOf(node)) {
            listener.skipped(node, reason);
        }
    }

    void before(Node node) {
        for (Listener listener : audienceOf(node)) {
            listener.before(node);
        }
    }

    void after(Node node) {
        Listener[] audience = audienceOf(node);
        for (int i = audience.length - 1; i >= 0; i--) {
            audience[i].after(node);
        }
    }

    void help(@Nullable Node system, boolean begins) {
        if (system != null && !system.isPhase()) {
            for (Listener listener : audienceOf(system)) {
                if (begins) {
                    listener.beforeHelp(system);
                } else {
                    listener.afterHelp(system);
                }
            }
        }
    }
}
