package dev.tactus.runtime;

import dev.tactus.Around;
import org.jetbrains.annotations.Nullable;

/**
 * The call of one system, as an {@link Around} method sees it. It is valid until that method returns.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Invocation {
    /** Runs the system, or the next wrapper. A checked exception arrives inside a {@link SystemException}. */
    void proceed();

    /** The system's name, like {@code com.acme.Movement.steer}. */
    String system();

    /** The object whose method is the system, or null if that method is static. */
    @Nullable
    Object instance();
}
