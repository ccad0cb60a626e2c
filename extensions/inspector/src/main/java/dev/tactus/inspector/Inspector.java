package dev.tactus.inspector;

import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.TimeSource;
import java.net.URI;
import java.util.Objects;

/**
 * Serves a page that shows the frames of running dispatchers, and can pause, step and change them.
 *
 * <pre>{@code
 * Inspector inspector = Inspector.start();
 * inspector.watch(game);
 * }</pre>
 *
 * <p>It listens on the loopback address only, and answers only requests that have the random token in {@link #address}.
 * The page's commands take effect on the thread that drives the dispatcher, when its next frame begins. The game never
 * waits for a browser, and an open inspector keeps no JVM alive.
 */
public final class Inspector implements AutoCloseable {
    private static final int HIGHEST_PORT = 65_535;

    private final Games games;
    private final Server server;

    /** The clock times the games, and tells a hung frame and a stalled client. */
    Inspector(int port, TimeSource time) {
        games = new Games(time);
        server = new Server(port, games, time);
    }

    /**
     * Starts an inspector on a free port, and prints its address on standard output.
     *
     * @throws IllegalStateException if the JVM lacks the module {@code jdk.httpserver}
     */
    public static Inspector start() {
        return start(0);
    }

    /**
     * As {@link #start()}, on this port. 0 picks a free one.
     *
     * @throws java.io.UncheckedIOException if the port is taken
     */
    public static Inspector start(int port) {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new IllegalArgumentException("There is no port " + port + ". Give one from 0 to 65535.");
        }
        try {
            Class.forName("com.sun.net.httpserver.HttpServer");
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "The inspector needs the module jdk.httpserver, which this JVM lacks. Add it with --add-modules"
                            + " jdk.httpserver, to jlink or to java, and add jdk.management too, to see garbage.",
                    e);
        }
        Inspector inspector = new Inspector(port, TimeSource.SYSTEM);
        System.out.println("Tactus inspector: " + inspector.address());
        return inspector;
    }

    /** The page's address. Whoever has it, and can reach this machine's loopback address, can control the game. */
    public URI address() {
        return server.address();
    }

    /**
     * Shows the dispatcher of a {@code @Schedule(instrument = true)} on the page, until either is closed. As with {@link
     * Instrumented#addListener}, call it while no other thread is inside the dispatcher. A second call for one
     * dispatcher does nothing.
     *
     * @throws IllegalStateException if the inspector or the dispatcher is closed
     */
    public void watch(Instrumented dispatcher) {
        games.add(Objects.requireNonNull(dispatcher, "The dispatcher is null."));
    }

    /** Sets how many seconds a frame may take, which the page draws the frames against. It is 1/60 until set. */
    public void setBudget(double seconds) {
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("The budget is " + seconds + ". Give it in seconds, above zero.");
        }
        games.budgetSeconds = seconds;
    }

    /**
     * Stops serving. From each dispatcher's next frame, nothing is held back or stopped any longer. The clock, toggles
     * and states stay as they are. Any thread may call this, and a second call does nothing.
     */
    @Override
    public void close() {
        if (games.close()) {
            server.close();
        }
    }
}
