package dev.tactus.runtime.internal.state;

/** Tells the events and members that a save holds from those that it leaves alone. */
public interface SavedTypes {
    boolean isSaved(Object value);
}
