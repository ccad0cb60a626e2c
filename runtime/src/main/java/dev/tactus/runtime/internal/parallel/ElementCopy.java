package dev.tactus.runtime.internal.parallel;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The elements of an {@code Iterable}, by index, for one parallel run. An iterator that fills one object anew for each
 * element cannot be copied, so it is walked a second time, by a run of one chunk.
 */
final class ElementCopy extends AbstractList<Object> {
    private final List<Object> copied = new ArrayList<>();
    private @Nullable Iterator<?> cursor;

    void fill(Iterable<?> elements) {
        for (Object element : elements) {
            copied.add(element);
        }
        boolean mayHoldRepeats = elements instanceof Collection && !(elements instanceof Set);
        if (!mayHoldRepeats && isOneObject()) {
            cursor = elements.iterator();
        }
    }

    @SuppressWarnings("ReferenceEquality") // That very object is meant.
    private boolean isOneObject() {
        for (int i = 1; i < copied.size(); i++) {
            if (copied.get(i) != copied.get(0)) {
                return false;
            }
        }
        return copied.size() > 1;
    }

    /** Whether each element must be read once, in order. */
    boolean isSequential() {
        return cursor != null;
    }

    @Override
    public Object get(int index) {
        return cursor == null ? copied.get(index) : cursor.next();
    }

    @Override
    public int size() {
        return copied.size();
    }

    @Override
    public void clear() {
        copied.clear();
        cursor = null;
    }
}
