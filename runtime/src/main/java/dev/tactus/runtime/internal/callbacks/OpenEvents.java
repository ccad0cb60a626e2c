package dev.tactus.runtime.internal.callbacks;

import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Subscriber;
import dev.tactus.runtime.internal.ClassNames;
import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.platform.WeakLink;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The open events of one dispatcher. An event reaches the subscribers of all its open types, oldest first. */
public final class OpenEvents {
    private final Map<Class<?>, OpenType> types = new HashMap<>();
    private final Map<Class<?>, Audience> byEventClass = WeakLink.classMap();
    private final CallStack calls;
    private long tickets;

    public OpenEvents(CallStack calls) {
        this.calls = calls;
    }

    public void add(Class<?> type, Filter filter) {
        types.put(type, new OpenType(filter, new CallbackList<>(calls, Node.Kind.SUBSCRIBER)));
    }

    public <E> Connection subscribe(Class<E> type, Subscriber<? super E> subscriber) {
        OpenType open = types.get(Objects.requireNonNull(type, "The event class is null."));
        if (open == null) {
            throw new IllegalArgumentException(type.getName() + " is no open event of this schedule. Add open = "
                    + type.getSimpleName() + ".class to its @Schedule. An open phase takes connect or bind.");
        }
        @SuppressWarnings("unchecked") // It is given only what the type's filter accepts.
        Subscriber<Object> any = (Subscriber<Object>) Objects.requireNonNull(subscriber, "The subscriber is null.");
        String source = any.getClass().getName();
        String name = "a subscriber of " + type.getName() + " in " + ClassNames.inSource(source);
        return open.subscribers.add(name, source, 0, ++tickets, any);
    }

    /** Runs the compiled handlers of an event, and then those who had subscribed before it came. */
    public void deliver(Object event, CallStack.Body<Object> handlers) {
        List<CallbackList<Object>.Entry> subscribers = audienceOf(event).snapshot();
        handlers.run(event);
        for (int i = 0; i < subscribers.size(); i++) {
            subscribers.get(i).run(event, event);
        }
    }

    private Audience audienceOf(Object event) {
        Audience audience = byEventClass.get(event.getClass());
        if (audience == null) {
            audience = new Audience();
            for (OpenType open : types.values()) {
                if (open.filter.accepts(event)) {
                    audience.lists.add(open.subscribers);
                }
            }
            byEventClass.put(event.getClass(), audience);
        }
        return audience;
    }

    private static final class OpenType {
        final Filter filter;
        final CallbackList<Object> subscribers;

        OpenType(Filter filter, CallbackList<Object> subscribers) {
            this.filter = filter;
            this.subscribers = subscribers;
        }
    }

    /** The subscribers that the events of one class reach. */
    private static final class Audience {
        final List<CallbackList<Object>> lists = new ArrayList<>();
        private List<CallbackList<Object>.Entry> merged = Collections.emptyList();
        private long changesMerged;

        List<CallbackList<Object>.Entry> snapshot() {
            long changes = 0;
            for (int i = 0; i < lists.size(); i++) {
                changes += lists.get(i).changes;
            }
            if (changes != changesMerged) {
                changesMerged = changes;
                merged = new ArrayList<>();
                for (CallbackList<Object> list : lists) {
                    merged.addAll(list.snapshot());
                }
                Collections.sort(merged);
            }
            return merged;
        }
    }
}
