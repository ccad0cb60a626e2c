package dev.tactus.runtime.internal.loops;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a loop's place in a list that an element has changed. A list keeps its order, so either the element that has
 * run or its successor marks that place.
 */
final class ListPlace {
    /** Stands for a place that cannot be told. */
    static final int LOST = -2;

    private static final Object END = new Object();
    private static final int ABSENT = -1;

    private ListPlace() {}

    /** Returns the index after which the loop goes on, given what it knew before the element ran. */
    static int lastVisited(List<?> list, int size, int index, @Nullable Object element, @Nullable Object successor) {
        Object next = index + 1 < size ? successor : END;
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
        return LOST;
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
        return one == other || (SerialLoop.isBox(one) && Objects.equals(one, other));
    }
}
