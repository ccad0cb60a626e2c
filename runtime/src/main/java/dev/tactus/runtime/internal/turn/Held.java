package dev.tactus.runtime.internal.turn;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Changes or posts that wait, in order, each with whom it is for. Its arrays are used again. A collector such as G1
 * charges a fence for each reference that is stored in them, so the usual recipient is noted only once.
 */
final class Held {
    private @Nullable Object[] items = {};
    private long[] delays = {};
    private @Nullable Recipient usual;

    /** Null stands for the usual one. */
    private @Nullable Recipient[] recipients = {};

    private boolean mixed;
    int size;

    void add(Recipient recipient, Object item, long delay) {
        makeRoom(1);
        if (size == 0) {
            usual = recipient;
        } else if (!recipient.equals(usual)) {
            recipients[size] = recipient;
            mixed = true;
        }
        delays[size] = delay;
        items[size++] = item;
    }

    /** Appends another's changes in one copy. Both have one recipient, the same. */
    void addAll(Held other) {
        makeRoom(other.size);
        usual = other.usual;
        System.arraycopy(other.items, 0, items, size, other.size);
        size += other.size;
    }

    private void makeRoom(int more) {
        if (size + more > items.length) {
            int capacity = 2 * size + more + 8;
            recipients = Arrays.copyOf(recipients, capacity);
            items = Arrays.copyOf(items, capacity);
            delays = Arrays.copyOf(delays, capacity);
        }
    }

    /** The recipient of them all, if there is one. */
    @Nullable
    Recipient onlyRecipient() {
        return mixed ? null : usual;
    }

    Object item(int index) {
        return Objects.requireNonNull(items[index]);
    }

    Recipient recipient(int index) {
        return Objects.requireNonNull(recipients[index] == null ? usual : recipients[index]);
    }

    /** Hands one on, unless that has been done. One that is refused stays. */
    void pass(int index) {
        Object item = items[index];
        if (item != null) {
            recipient(index).accept(item, delays[index]);
            items[index] = null;
        }
    }

    void dropFrom(int index) {
        while (size > index) {
            items[--size] = null;
            recipients[size] = null;
        }
        if (size == 0) {
            usual = null;
            mixed = false;
        }
    }
}
