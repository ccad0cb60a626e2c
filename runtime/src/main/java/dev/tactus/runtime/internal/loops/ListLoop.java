package dev.tactus.runtime.internal.loops;

import dev.tactus.runtime.internal.turn.Turns;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A serial loop over a {@link List}. The caller holds the running element and its successor in locals: under G1, storing
 * them here for each element made a light loop eight times as slow.
 */
public final class ListLoop<T> extends SerialLoop<List<? extends T>> {
    /** The same as {@link #items}, whose erased type would need a cast at each read. */
    @SuppressWarnings("NullAway.Init") // Only a pass reads it.
    private List<? extends T> list;

    public ListLoop(Turns turns, String system) {
        super(turns, system);
    }

    /** Begins a pass, and returns its first index. */
    public int over(List<? extends T> elements) {
        open(elements instanceof RandomAccess ? elements : new SequentialView<>(elements));
        list = items;
        size = list.size();
        return 0;
    }

    @Override
    protected void end() {
        super.end();
        list = items;
    }

    public T get(int index) {
        return list.get(index);
    }

    /** The successor of the element at an index, or null. */
    public @Nullable Object successor(int index) {
        return index + 1 < size ? list.get(index + 1) : null;
    }

    /** Returns the index after which the loop goes on, given the element that has run and its successor until then. */
    public int after(int index, @Nullable Object element, @Nullable Object next) {
        return list.size() == size && list.get(index) == element ? index : findPlace(list, index, element, next);
    }
}
