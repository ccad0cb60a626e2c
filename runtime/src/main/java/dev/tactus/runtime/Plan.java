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

    /**
     * A digest of the order and timing of all systems, in the frame or any other group.
     *
     * <p>It changes when a system is added, removed, renamed or reordered, handles another event, or moves on or off
     * the game clock, and when a fixed step, interval or rate changes. It does not depend on the names of phases, on
     * toggles, states, conditions and threads, or on the bodies of methods.
     */
    String fingerprint();

    /**
     * The digest of one phase and all that it holds, so that a client and a server can compare the part they share.
     * It also covers the handlers of each {@link Events} that the phase's systems take, and of the events that those
     * send. A queued handler counts in the phase where it runs.
     *
     * @throws IllegalArgumentException if the schedule lacks the phase
     */
    String fingerprint(Class<? extends PhaseType> phase);
}
