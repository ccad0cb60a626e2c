package dev.tactus.runtime.internal.members;

/** The superclass of {@code Population}. It lets a system's loop reach the roster, and keeps it from users. */
public abstract class RosterHandle<T> {
    final Roster<T> roster;

    protected RosterHandle(Roster<T> roster) {
        this.roster = roster;
    }
}
