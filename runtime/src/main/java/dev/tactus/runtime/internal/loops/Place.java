package dev.tactus.runtime.internal.loops;

import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a serial loop stands after an element's run, so that no element is passed over because another was
 * removed. Where that cannot be told, it throws.
 */
public final class Place {
    /** A container that is no {@link List}. */
    public interface Indexed {
        @Nullable
        Object get(int index);
    }

    private static final Object END = new Object();
    private static final int ABSENT = -1;

    private Place() {}

    /** The list itself, or a view of it whose {@code get} is quick for a loop. */
    public static <T> List<T> indexed(List<T> list) {
        return list instanceof RandomAccess ? list : new SequentialView<>(list);
    }

    /** What follows an index now. */
    public static @Nullable Object next(List<?> list, int index) {
        return index + 1 < list.size() ? list.get(index + 1) : END;
    }

    /**
     * Returns the index after which the loop goes on. Takes the element that has run, and the list's size and {@link
     * #next} before it ran. A list keeps its order, so either of the two marks the place.
     */
    public static int in(
            List<?> list, int sizeBefore, int index, @Nullable Object element, @Nullable Object next, String system) {
        return list.size() == sizeBefore && list.get(index) == element
                ? index
                : inChanged(list, sizeBefore, index, element, next, system);
    }

    private static int inChanged(
            List<?> list, int sizeBefore, int index, @Nullable Object element, @Nullable Object next, String system) {
        int size = list.size();
        if (index < size) {
            Object here = list.get(index);
            boolean nextStayed = same(next(list, index), next);
            // Of neighbours that are one object, a removal by value takes the first, which is the one that has run.
            boolean twinRemoved = size < sizeBefore && same(element, next) && same(here, element);
            if (twinRemoved) {
                return index - 1;
            }
            if ((nextStayed && same(here, element)) || isMadeAnew(list::get, index)) {
                return index;
            }
            if (same(here, next) && !(nextStayed && size >= sizeBefore)) {
                return index - 1;
            }
            boolean replaced = nextStayed && next != END && size >= sizeBefore;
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
            return size > sizeBefore ? index - 1 : index;
        }
        if (size == 0 || index == 0 || (size == sizeBefore - 2 && nextFound == ABSENT)) {
            return index - 1;
        }
        throw lost(system);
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

    /** What an element adds to the sum by which a loop knows the part of a container that lies behind it. */
    public static int mark(@Nullable Object element) {
        return isBox(element) ? Objects.hashCode(element) * 0x9E3779B9 : System.identityHashCode(element);
    }

    /**
     * Says whether the slot of the element that has run holds one that has not. Such a container may fill any gap with
     * its last element, so the loop can go on only if all behind it is as it was.
     *
     * @param behind the sum of the marks of the elements below the index
     */
    public static boolean isRefilled(
            Indexed container,
            int size,
            int sizeBefore,
            int index,
            @Nullable Object element,
            int behind,
            String system) {
        if (size == 0 || isMadeAnew(container, 0)) {
            return index >= size;
        }
        int sum = 0;
        for (int i = 0; i < Math.min(index, size); i++) {
            sum += mark(container.get(i));
        }
        if (sum != behind) {
            throw lost(system);
        }
        boolean lastReplaced = size == sizeBefore && index == size - 1;
        return index >= size || !(lastReplaced || same(container.get(index), element));
    }

    /** A view that makes its elements as they are asked for cannot be searched for one. */
    private static boolean isMadeAnew(Indexed container, int index) {
        return !same(container.get(index), container.get(index));
    }

    private static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (isBox(one) && Objects.equals(one, other));
    }

    private static boolean isBox(@Nullable Object value) {
        return value instanceof Number || value instanceof Character;
    }

    private static IllegalStateException lost(String system) {
        return new IllegalStateException(system + " removed elements under its own @ForEach loop, which can no longer"
                + " tell which are left to visit. Take a Deferred, and hand the removals to that.");
    }
}
