package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.Resource;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.save.SaveCodec;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A schedule's codecs, its saved events, and the types that it leaves unsaved. */
final class Codecs implements SavedTypes {
    final TypeList types = new TypeList();
    final List<Resource<? extends SaveCodec<?>>> sources = new ArrayList<>();
    final TypeList events = new TypeList();
    final List<Filter> unsaved = new ArrayList<>();

    @Override
    public boolean isSaved(Object value) {
        for (int i = 0; i < unsaved.size(); i++) {
            if (unsaved.get(i).accepts(value)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the schedule that made a save had the type of an event. Format 1 names only its codecs. */
    boolean isKnownTo(SaveFile file, Object event) {
        if (file.version == 1) {
            return types.hasAnyOf(file.codecs, event);
        }
        int nearest = events.indexOf(event);
        return nearest < 0 || file.events.contains(events.names.get(nearest));
    }

    @SuppressWarnings("unchecked") // It is given only what its type accepts.
    SaveCodec<Object> get(int index) {
        return (SaveCodec<Object>) Objects.requireNonNull(sources.get(index).get(), "The codec is null.");
    }

    /** What the codec of a value writes, or null if it fails. */
    @Nullable
    String idOf(Object value) {
        Output out = new Output(this, 0);
        try {
            out.writeObject(value);
            return new String(out.bytes, 0, out.size, StandardCharsets.ISO_8859_1);
        } catch (RuntimeException e) {
            return null;
        }
    }

    /** These codecs behind one that keeps the unsaved events in memory, so that going back leaves each in its place. */
    Codecs forBackup() {
        Codecs all = new Codecs();
        InMemory inMemory = new InMemory();
        all.types.add("the unsaved types", value -> !isSaved(value));
        all.sources.add(() -> inMemory);
        all.types.addAll(types);
        all.sources.addAll(sources);
        return all;
    }

    private static final class InMemory implements SaveCodec<Object> {
        private final List<Object> values = new ArrayList<>();

        @Override
        public void write(Object value, DataOutput out) throws IOException {
            out.writeInt(values.size());
            values.add(value);
        }

        @Override
        public Object read(DataInput in) throws IOException {
            return values.get(in.readInt());
        }
    }
}
