package dev.tactus.runtime.internal.loops;

import dev.tactus.runtime.internal.turn.Turns;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A serial loop over a container that is no {@code List}, and so may fill any gap with its last element. It knows an
 * element by its <em>mark</em>, a hash of its identity or number, and goes on after a change only if the marks of the
 * visited elements have the same sum. The processor writes a subclass for each container, so that each call is direct.
 */
@SuppressWarnings("ReferenceEquality") // An element is that very object.
public abstract class IndexedLoop<C> extends SerialLoop<C> {
    private static final int SCATTER = 0x9E3779B9;

    private final List<@Nullable Object> asList = new AbstractList<@Nullable Object>() {
        @Override
        public @Nullable Object get(int index) {
            return objectAt(index);
        }

        @Override
        public int size() {
            return count();
        }
    };

    protected IndexedLoop(Turns turns, String system) {
        super(turns, system);
    }

    protected abstract int count();

    protected abstract int markAt(int at);

    protected static int mark(@Nullable Object element) {
        return isBox(element) ? Objects.hashCode(element) * SCATTER : System.identityHashCode(element);
    }

    protected static int mark(long element) {
        return (int) ((element * 0x9E3779B97F4A7C15L) >>> 32);
    }

    protected static int mark(double element) {
        return mark(Double.doubleToLongBits(element));
    }

    /** Spares a container of objects the hash of its last one. A container of numbers keeps this. */
    protected @Nullable Object objectAt(int at) {
        return null;
    }

    /** Begins a pass, and returns its first index. */
    public final int over(C container) {
        open(container);
        visitedMarks = 0;
        noteEnd();
        return 0;
    }

    /** The successor of the element at an index, or null. */
    public final @Nullable Object successor(int index) {
        return index + 1 < size ? objectAt(index + 1) : null;
    }

    protected final boolean hasChanged() {
        return count() != size || (last == null ? markAt(size - 1) != lastMark : objectAt(size - 1) != last);
    }

    /** Notes that the element at an index has been visited, and returns that index. */
    protected final int visited(int index) {
        visitedMarks += markAt(index);
        return index;
    }

    /** Returns the index after which the loop goes on, if the container keeps its order and so needs no marks. */
    protected final int afterInOrder(int index, @Nullable Object element, @Nullable Object next) {
        return count() == size && objectAt(index) == element ? index : findPlace(asList, index, element, next);
    }

    private void noteEnd() {
        size = count();
        last = size > 0 ? objectAt(size - 1) : null;
        lastMark = size > 0 ? markAt(size - 1) : 0;
    }

    /** After a change, says whether the slot of the element that has run holds one that has not, or none. */
    protected final boolean isRefilled(int index, int elementMark) {
        int sizeBefore = size;
        noteEnd();
        // A view that makes its elements as they are asked for cannot be searched for one.
        if (size == 0 || markAt(size - 1) != lastMark) {
            return index >= size;
        }
        int sum = 0;
        for (int i = 0; i < Math.min(index, size); i++) {
            sum += markAt(i);
        }
        if (sum != visitedMarks) {
            throw lost();
        }
        boolean lastReplaced = size == sizeBefore && index == size - 1;
        return index >= size || !(lastReplaced || markAt(index) == elementMark);
    }
}
