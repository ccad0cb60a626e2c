package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.save.SaveException;
import java.io.DataInput;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a save, one after another, with this schedule's codecs. */
final class PartInput extends Input implements StateReader {
    final DataInput data = DataStreams.reading(this);
    final SaveFile file;
    final Codecs codecs;
    private final Set<String> unmatched;
    private final boolean exact;

    /** For each of the save's codecs, which of this schedule's it is, or -1. */
    private final int[] own;

    PartInput(SaveFile file, Codecs codecs, Set<String> unmatched, boolean exact) {
        super(file.bytes, 0, 0);
        this.codecs = codecs;
        this.unmatched = unmatched;
        this.exact = exact;
        this.file = file;
        own = new int[file.codecs.size()];
        for (int i = 0; i < own.length; i++) {
            own[i] = codecs.types.names.indexOf(file.codecs.get(i));
        }
    }

    @Override
    public boolean hasMore() {
        return at < end;
    }

    @Override
    public boolean isExact() {
        return exact;
    }

    @Override
    public void noteUnmatched(String name) {
        unmatched.add(name);
    }

    @Override
    public void skipRest() {
        at = end;
    }

    @Override
    public @Nullable Object readObject() {
        int saved = (int) readLong(0, own.length - 1);
        int length = readCount();
        if (own[saved] < 0) {
            noteUnmatched(file.codecs.get(saved));
            at += length;
            return null;
        }
        int partEnd = end;
        end = at + length;
        Object value;
        try {
            value = codecs.get(own[saved]).read(data);
        } catch (IOException e) {
            throw new CodecFailure(e);
        }
        if (at != end || value == null) {
            requireEnd("The codec of " + file.codecs.get(saved));
            throw new SaveException("The codec of " + file.codecs.get(saved) + " read null.", null);
        }
        end = partEnd;
        return value;
    }
}
