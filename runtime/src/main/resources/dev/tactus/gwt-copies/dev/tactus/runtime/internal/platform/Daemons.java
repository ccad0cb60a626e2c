package dev.tactus.runtime.internal.platform;

/** GWT's copy: there is no thread to give, so each caller does the work itself. */
public final class Daemons {
    public static final Daemons WORKERS = new Daemons();
    public static final Daemons OVERLAPS = WORKERS;

    private Daemons() {}

    public Daemon start(Runnable body) {
        return null;
    }

    /** Never made. */
    public interface Daemon {
        void unpark();

        void await();
    }
}
