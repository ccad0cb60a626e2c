package dev.tactus.runtime.internal.events;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Saves a line of waiting events. Those of a type that is not saved are input: they stay where they are. */
final class SavedEvents {
    private SavedEvents() {}

    static void write(Collection<?> events, StateWriter out) {
        List<Object> saved = new ArrayList<>();
        for (Object event : events) {
            if (out.isSaved(event)) {
                saved.add(event);
            }
        }
        out.writeLong(saved.size());
        for (Object event : saved) {
            out.writeObject(event);
        }
    }

    static List<Object> read(StateReader in) {
        List<Object> events = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            Object event = in.readObject();
            if (event != null) {
                events.add(event);
            }
        }
        return events;
    }

    static <E> void drop(ArrayDeque<E> events, SavedTypes types) {
        for (int left = events.size(); left > 0; left--) {
            E event = events.remove();
            if (!types.isSaved(event)) {
                events.add(event);
            }
        }
    }
}
