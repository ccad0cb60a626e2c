package dev.tactus.runtime.internal.turn;

/** Says whether something may run now. */
public interface Gate {
    boolean isOpen();
}
