package dev.tactus.inspector;

import com.sun.net.httpserver.HttpServer;
import dev.tactus.runtime.TimeSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CompletableFuture;

/** The JDK's HTTP server, on the loopback address and on daemon threads. */
final class Server implements AutoCloseable {
    private final HttpServer http;
    private final RequestThreads threads;
    private final Guard guard;
    private final Routes routes;
    private final TimeSource time;

    Server(int port, Games games, TimeSource time) {
        this.time = time;
        try {
            // The JVM's own choice of loopback address may be that of IPv6, which the page's address does not name.
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            http = HttpServer.create(new InetSocketAddress(loopback, port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The inspector cannot listen on port " + port + ": " + e.getMessage()
                            + ". Give another, or call start() for a free one.",
                    e);
        }
        threads = new RequestThreads(time);
        guard = new Guard(http.getAddress().getPort());
        routes = new Routes(games, guard, threads);
        http.setExecutor(threads);
        http.createContext("/", routes);
        // The server's own thread is a daemon only if the one that starts it is.
        CompletableFuture.runAsync(
                        http::start, start -> RequestThreads.daemon(start).start())
                .join();
    }

    URI address() {
        return guard.address();
    }

    @Override
    public void close() {
        routes.awaitStreamEnds(time);
        threads.close();
        http.stop(0);
    }
}
