package dev.tactus.runtime.internal.turn;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes or posts that wait, in order, each with whom it is for. Its arrays are used again. */
final class Held {
    private @Nullable Recipient[] recipients = {};
    private @Nullable Object[] items = {};
    private long[] delays = {};
    int size;

    void add(Recipient recipient, Object item, long delay) {
        if (size == items.length) {
            int capacity = 2 * size + 8;
            recipients = Arrays.copyOf(recipients, capacity);
            items = Arrays.copyOf(items, capacity);
            delays = Arrays.copyOf(delays, capacity);
        }
        recipients[size] = recipient;
        delays[size] = delay;
        items[size++] = item;
    }

    Object item(int index) {
        return Objects.requireNonNull(items[index]);
    }

    boolean isFor(int index, Recipient recipient) {
        return recipient.equals(recipients[index]);
    }

    /** Hands one on, unless that has been done. */
    void pass(int index) {
        Recipient recipient = recipients[index];
        if (recipient != null) {
            recipients[index] = null;
            recipient.accept(item(index), delays[index]);
        }
    }

    void dropFrom(int index) {
        while (size > index) {
            items[--size] = null;
            recipients[size] = null;
        }
    }
}
