package dev.tactus.runtime;

import dev.tactus.PhaseType;
import java.util.List;

/**
 * The order and timing that a schedule compiled to. Changes made while running do not show here.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Plan {
    /** The frame's systems in the order that they run, with names like {@code com.acme.Movement.steer}. */
    List<String> systems();

    /** A digest that changes just when the order or timing of systems does, in the frame or any other group. */
    String fingerprint();

    /**
     * The digest of one phase and all that it holds, so that a client and a server can compare the part they share.
     *
     * @throws IllegalArgumentException if the schedule lacks the phase
     */
    String fingerprint(Class<? extends PhaseType> phase);
}
