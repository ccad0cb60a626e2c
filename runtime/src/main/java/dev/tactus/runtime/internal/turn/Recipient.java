package dev.tactus.runtime.internal.turn;

/** Where something that a {@link Turn} held is bound for: a dispatcher's changes, or its inbox. */
public interface Recipient {
    /** Takes a change or an event from the current thread. {@code delay} is that of {@code postAfter}. */
    void accept(Object item, long delay);
}
