package dev.tactus.examples.server;

import dev.tactus.examples.server.client.Client;
import dev.tactus.examples.server.client.ClientDispatcher;
import dev.tactus.examples.server.host.Server;
import dev.tactus.examples.server.net.Endpoint;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.inspector.Inspector;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Starts a server on loopback, and lets six clients play in its two rooms for five seconds, or an hour if it is inspected. */
public final class Main {
    private static final int ROOMS = 2;
    private static final int CLIENTS = 6;
    private static final boolean INSPECTED = Boolean.getBoolean("inspect");
    private static final int SECONDS = INSPECTED ? 3_600 : 5;

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        GameLoop loop = new GameLoop(Tick.HZ);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (Endpoint endpoint = new Endpoint();
                Workers workers = Workers.ofCores();
                Server server = new Server(ROOMS, endpoint, workers, Main::report)) {
            System.out.println("Listening at " + endpoint.address());
            if (INSPECTED) {
                server.showIn(Inspector.start());
            }
            Census census = new Census(server.dispatcher());
            endpoint.listen(server::accept);
            Future<?> serving = threads.submit(() -> loop.run(server.dispatcher()));

            List<Callable<String>> clients = new ArrayList<>();
            for (int i = 0; i < CLIENTS; i++) {
                int room = i * ROOMS / CLIENTS;
                clients.add(() -> play(endpoint.address(), room));
            }
            // The server reports this one, and the games go on.
            endpoint.send(endpoint.address(), ByteBuffer.wrap(new byte[] {42}));
            List<Future<String>> results = threads.invokeAll(clients);
            loop.stop();
            serving.get();
            endpoint.stopListening();

            for (Future<String> result : results) {
                System.out.println(result.get());
            }
            System.out.println("Logins by room: " + census.loginsByRoom);
            System.out.println(server.dispatcher().time().frame() + " ticks, " + loop.droppedFrames() + " dropped");
        } finally {
            threads.shutdownNow();
        }
    }

    private static String play(SocketAddress server, int room) throws IOException {
        try (Endpoint endpoint = new Endpoint()) {
            Client client = new Client(endpoint, server, room);
            GameLoop loop = new GameLoop(60);
            try (ClientDispatcher dispatcher = new ClientDispatcher(client)) {
                endpoint.listen(dispatcher::post);
                CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS).execute(loop::stop);
                loop.run(dispatcher);
                // A closed dispatcher refuses posts, and snapshots come until the server has heard our goodbye.
                endpoint.stopListening();
            }
            return "Room " + room + ", player " + client.me.id + ": " + client.me.score + " coins";
        }
    }

    private static void report(String system, @Nullable Object subject, Exception exception) {
        System.out.println(system + ": " + exception.getMessage());
    }
}
