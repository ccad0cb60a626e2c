package dev.tactus.runtime;

/** Carries a checked exception out of a dispatcher, as its cause. */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String system;

    /** Wraps what the named system threw. */
    public SystemException(String system, Throwable cause) {
        super(system + " threw " + cause, cause);
        this.system = system;
    }

    /** The name of the system, like {@code com.acme.Movement.steer}. */
    public String system() {
        return system;
    }
}
