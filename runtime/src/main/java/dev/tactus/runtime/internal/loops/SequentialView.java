package dev.tactus.runtime.internal.loops;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A list that is slow to index, read through an iterator that stays where the loop is. Each change spoils the iterator,
 * and a new one must walk to its place. So once those walks have cost as much as a copy, a copy is read instead, for as
 * long as the list changes only at its end.
 */
final class SequentialView<T> extends AbstractList<T> {
    private final List<T> list;
    private final List<T> copy = new ArrayList<>();
    private @Nullable ListIterator<T> cursor;
    private long walked;

    SequentialView(List<T> list) {
        this.list = list;
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public T get(int index) {
        if (!copy.isEmpty() && followEnd()) {
            return copy.get(index);
        }
        copy.clear();
        if (cursor != null) {
            try {
                return walk(cursor, index);
            } catch (ConcurrentModificationException | NoSuchElementException changed) {
                walked += Math.min(index, list.size() - index);
            }
        }
        if (walked > list.size()) {
            walked = 0;
            cursor = null;
            copy.addAll(list);
            return copy.get(index);
        }
        cursor = list.listIterator(index);
        return cursor.next();
    }

    /** Brings the copy up to date, if the list's last elements show that nothing before them has moved. */
    private boolean followEnd() {
        int size = list.size();
        int shared = Math.min(size, copy.size());
        T joint = copy.get(shared - 1);
        if (list.get(shared - 1) != joint || (size < copy.size() && joint == copy.get(copy.size() - 1))) {
            return false;
        }
        if (size > shared) {
            copy.addAll(list.subList(shared, size));
        } else if (size < copy.size()) {
            copy.subList(size, copy.size()).clear();
        }
        return true;
    }

    private static <T> T walk(ListIterator<T> cursor, int index) {
        while (cursor.nextIndex() > index) {
            cursor.previous();
        }
        while (cursor.nextIndex() < index) {
            cursor.next();
        }
        return cursor.next();
    }
}
