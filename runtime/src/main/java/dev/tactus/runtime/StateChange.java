package dev.tactus.runtime;

import dev.tactus.Shared;
import org.jetbrains.annotations.Nullable;

/**
 * The change of state that an {@code @OnEnter} or {@code @OnExit} system is running for. Both ends are states of that
 * system's own machine. It is a live view, so copy a value to keep it.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@Shared
public interface StateChange {
    /** The state that is left, or null if the machine was in none. */
    @Nullable
    Class<?> from();

    /** The state that is entered, or null if the machine ends with its parent state. */
    @Nullable
    Class<?> to();
}
