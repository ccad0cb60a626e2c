package dev.tactus.runtime.internal.persistence;

/** Tells the events and members that a save holds from those that it leaves alone. */
public interface SavedTypes {
    boolean isSaved(Object value);
}
