package dev.tactus.runtime.internal.toggles;

/** Says whether something may run now. */
public interface Gate {
    boolean isOpen();
}
