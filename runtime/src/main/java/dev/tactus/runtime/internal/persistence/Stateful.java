package dev.tactus.runtime.internal.persistence;

/** Something of a dispatcher's that a save holds. Two that would go on alike write the same. */
public interface Stateful {
    /** What tells it from the other state of one system or phase. Saves hold this word, so it never changes. */
    String kind();

    void save(StateWriter out);

    /** Goes back to how it began, but for the waiting events that no save holds. */
    void reset(SavedTypes types);

    /** Follows {@link #reset}, if the save holds this. */
    void restore(StateReader in);
}
