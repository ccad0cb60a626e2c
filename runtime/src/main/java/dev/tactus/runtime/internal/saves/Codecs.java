package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.save.SaveCodec;
import java.util.ArrayList;
import java.util.List;

/** A schedule's codecs, the nearest first, and the types that it leaves unsaved. */
final class Codecs implements SavedTypes {
    final List<String> names = new ArrayList<>();
    final List<EventQueue.Filter> types = new ArrayList<>();
    final List<Saves.Source<? extends SaveCodec<?>>> sources = new ArrayList<>();
    final List<EventQueue.Filter> unsaved = new ArrayList<>();

    @Override
    public boolean isSaved(Object value) {
        return indexIn(unsaved, value) < 0;
    }

    static int indexIn(List<EventQueue.Filter> filters, Object value) {
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i).accepts(value)) {
                return i;
            }
        }
        return -1;
    }

    @SuppressWarnings("unchecked") // It is given only what its type accepts.
    SaveCodec<Object> get(int index) {
        return (SaveCodec<Object>) sources.get(index).get();
    }
}
