package dev.tactus.runtime.internal.loops;

import dev.tactus.runtime.internal.turn.Turns;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A serial loop over a {@link List}, which keeps its order, so either the element that has run or its successor marks
 * the loop's place after a change. The caller holds those two in locals: under G1, storing them here for each element
 * made a light loop eight times as slow.
 */
public final class ListLoop<T> extends SerialLoop<List<? extends T>> {
    private static final Object END = new Object();
    private static final int ABSENT = -1;

    /** The same as {@link #items}, whose erased type would need a cast at each read. */
    @SuppressWarnings("NullAway.Init") // Only a pass reads it.
    private List<? extends T> list;

    public ListLoop(Turns turns, String system) {
        super(turns, system);
    }

    /** Begins a pass. */
    public @Nullable T first(List<? extends T> list) {
        open(list instanceof RandomAccess ? list : new SequentialView<>(list), 0);
        this.list = items;
        size = items.size();
        return elementAt(0);
    }

    @Override
    protected void end() {
        super.end();
        list = items;
    }

    /** The successor of the element that is about to run. */
    public @Nullable T peek() {
        return elementAt(index + 1);
    }

    /** Moves on from the element that has run, given what {@link #peek} returned before it did. */
    public @Nullable T after(@Nullable T element, @Nullable T next) {
        if (list.size() != size || list.get(index) != element) {
            index = lastVisited(element, index + 1 < size ? next : END);
            size = list.size();
        }
        return elementAt(++index);
    }

    private @Nullable T elementAt(int at) {
        return at < size ? list.get(at) : null;
    }

    /** Returns the index after which the loop goes on, in a list that has changed. */
    private int lastVisited(@Nullable Object element, @Nullable Object next) {
        int sizeNow = list.size();
        if (index < sizeNow) {
            Object here = list.get(index);
            boolean nextStayed = same(index + 1 < sizeNow ? list.get(index + 1) : END, next);
            // Of neighbours that are one object, a removal by value takes the first, which is the one that has run.
            boolean twinRemoved = sizeNow < size && same(element, next) && same(here, element);
            if (twinRemoved) {
                return index - 1;
            }
            // A view that makes its elements as they are asked for cannot be searched for one.
            if ((nextStayed && same(here, element)) || !same(here, list.get(index))) {
                return index;
            }
            if (same(here, next) && !(nextStayed && sizeNow >= size)) {
                return index - 1;
            }
            boolean replaced = nextStayed && next != END && sizeNow >= size;
            if (replaced || same(here, element)) {
                return index;
            }
        }
        int found = find(list, index, element);
        int nextFound = next == END ? ABSENT : find(list, index, next);
        if (nextFound != ABSENT && nextFound <= index) {
            return nextFound - 1;
        }
        if (found != ABSENT) {
            return found;
        }
        if (next == END) {
            return sizeNow > size ? index - 1 : index;
        }
        if (sizeNow == 0 || index == 0 || (sizeNow == size - 2 && nextFound == ABSENT)) {
            return index - 1;
        }
        throw lost();
    }

    /** Looks backward first, since a removal moves an element that way, and only a little. */
    private static int find(List<?> list, int near, @Nullable Object sought) {
        int start = Math.min(near, list.size() - 1);
        for (int i = start; i >= 0; i--) {
            if (same(list.get(i), sought)) {
                return i;
            }
        }
        for (int i = start + 1; i < list.size(); i++) {
            if (same(list.get(i), sought)) {
                return i;
            }
        }
        return ABSENT;
    }

    private static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (isBox(one) && Objects.equals(one, other));
    }
}
