package dev.tactus.runtime.internal.turn;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Changes or events that wait, in order. Each run of neighbours has one label, such as their author or destination,
 * since G1 charges for every reference that is stored into a long-lived array. The arrays are used again.
 *
 * @param <T> the type of the items
 * @param <L> the type of the labels
 */
final class PendingItems<T, L> {
    private @Nullable Object[] items = {};
    private @Nullable Object[] labels = {};
    private int runs;

    /** Where each run begins, and behind them where the items without a label do. */
    private int[] starts = {0};

    private int size;

    int size() {
        return size;
    }

    void add(T item) {
        reserve(1);
        items[size++] = item;
    }

    /** Appends one run of another list in one copy. */
    void addRun(PendingItems<T, ?> other, int run) {
        int count = other.end(run) - other.start(run);
        reserve(count);
        System.arraycopy(other.items, other.start(run), items, size, count);
        size += count;
    }

    private void reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, 2 * size + more + 8);
        }
    }

    /** Labels the items that have no label yet. */
    @SuppressWarnings("ReferenceEquality") // Equal labels that are two objects merely make two runs.
    void label(L label) {
        if (size > starts[runs]) {
            if (runs == 0 || labels[runs - 1] != label) {
                beginRun(label);
            }
            starts[runs] = size;
        }
    }

    private void beginRun(L label) {
        if (runs == labels.length) {
            labels = Arrays.copyOf(labels, 2 * runs + 1);
            starts = Arrays.copyOf(starts, labels.length + 1);
        }
        labels[runs++] = label;
    }

    int runs() {
        return runs;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Each run has an L.
    L labelOf(int run) {
        return (L) labels[run];
    }

    int start(int run) {
        return starts[run];
    }

    int end(int run) {
        return starts[run + 1];
    }

    /** Null if it has been taken. */
    @SuppressWarnings("unchecked") // Only a T is ever stored.
    @Nullable
    T get(int index) {
        return (T) items[index];
    }

    /** Returns an item and empties its place. */
    @Nullable
    T take(int index) {
        T item = get(index);
        items[index] = null;
        return item;
    }

    void dropFrom(int index) {
        if (index < size) {
            Arrays.fill(items, index, size, null);
            size = index;
            while (runs > 0 && starts[runs - 1] >= size) {
                labels[--runs] = null;
            }
            starts[runs] = Math.min(starts[runs], size);
        }
    }
}
