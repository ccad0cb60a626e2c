package dev.tactus.runtime;

import dev.tactus.Around;
import org.jetbrains.annotations.Nullable;

/**
 * The call of one system or of a whole phase, as an {@link Around} method sees it. It is valid until that method returns.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Invocation {
    /** Runs the system or phase, or the next wrapper. A checked exception arrives inside a {@link SystemException}. */
    void proceed();

    /** The system's name, like {@code com.acme.Movement.steer}, or the phase's qualified name. */
    String system();

    /** The object whose method is the system, or null for a static method or a phase. */
    @Nullable
    Object instance();
}
