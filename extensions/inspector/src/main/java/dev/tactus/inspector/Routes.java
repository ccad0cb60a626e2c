package dev.tactus.inspector;

import static java.net.HttpURLConnection.HTTP_ACCEPTED;
import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_MOVED_TEMP;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.tactus.profiler.internal.ChromeFormat;
import dev.tactus.profiler.internal.Spans;
import dev.tactus.runtime.TimeSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers the page's requests. CONTRIBUTING.md lists them. */
final class Routes implements HttpHandler {
    static final int MOST_STREAMS = 8;

    private static final int MOST_COMMAND_BYTES = 4_096;
    private static final int HTTP_TOO_MANY_REQUESTS = 429;
    private static final long STREAM_END_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final String JSON = "application/json";
    private static final Pattern FILE = Pattern.compile("/([a-z0-9-]+\\.(html|css|js|svg))");
    private static final Pattern OF_GAME =
            Pattern.compile("/games/(\\d{1,18})/(schedule|events|trace|commands|frames/(\\d{1,18}))");

    private final Games games;
    private final Guard guard;
    private final RequestThreads threads;
    private final Semaphore streams = new Semaphore(MOST_STREAMS);

    /** A trace is written from a copy of the spans, so each download takes that much of the game's heap. */
    private final Semaphore traces = new Semaphore(1);

    Routes(Games games, Guard guard, RequestThreads threads) {
        this.games = games;
        this.guard = guard;
        this.threads = threads;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        Response response = new Response(exchange, threads);
        try {
            route(guard.admit(exchange), exchange, response);
        } catch (Refusal refusal) {
            response.send(refusal.status, "text/plain", refusal.getMessage() + "\n");
        } finally {
            exchange.close();
        }
    }

    private void route(String path, HttpExchange exchange, Response response) throws IOException, Refusal {
        String method = path.endsWith("/commands") ? "POST" : "GET";
        if (!exchange.getRequestMethod().equals(method)) {
            response.with("Allow", method);
            throw new Refusal(HTTP_BAD_METHOD, "This address takes only " + method + ".");
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/inspector.html" : path);
        Matcher ofGame = OF_GAME.matcher(path);
        if (path.isEmpty()) {
            response.with("Location", guard.address().getPath()).sendEmpty(HTTP_MOVED_TEMP);
        } else if (path.equals("/games")) {
            response.send(HTTP_OK, JSON, Messages.games(games));
        } else if (file.matches()) {
            sendFile(file.group(1), file.group(2), response);
        } else if (ofGame.matches()) {
            routeToGame(ofGame, exchange, response);
        } else {
            throw new Refusal(HTTP_NOT_FOUND, "The inspector has no such page.");
        }
    }

    private void routeToGame(Matcher path, HttpExchange exchange, Response response) throws IOException, Refusal {
        WatchedGame game = games.find(Long.parseLong(path.group(1)))
                .orElseThrow(() -> new Refusal(HTTP_NOT_FOUND, "That dispatcher is closed, or was never watched."));
        switch (path.group(2)) {
            case "schedule":
                response.send(HTTP_OK, JSON, game.introspection.scheduleJson());
                break;
            case "events":
                sendEvents(game, response);
                break;
            case "trace":
                sendTrace(game, response);
                break;
            case "commands":
                takeCommand(game, exchange.getRequestBody());
                response.sendEmpty(HTTP_ACCEPTED);
                break;
            default:
                sendFrame(game, Long.parseLong(path.group(3)), response);
        }
    }

    private static void sendFile(String name, String extension, Response response) throws IOException, Refusal {
        try (InputStream file = Routes.class.getResourceAsStream("page/" + name)) {
            if (file == null) {
                throw new Refusal(HTTP_NOT_FOUND, "The inspector has no file " + name + ".");
            }
            String type = extension.equals("svg") ? "image/svg+xml" : "text/" + extension.replace("js", "javascript");
            response.send(type, file);
        }
    }

    private void sendEvents(WatchedGame game, Response response) throws IOException, Refusal {
        if (!streams.tryAcquire()) {
            throw new Refusal(HTTP_UNAVAILABLE, MOST_STREAMS + " pages are open already. Close one of them.");
        }
        try (Writer out = response.begin(HTTP_OK, "text/event-stream")) {
            new EventStream(games, game, out).run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            streams.release();
        }
    }

    private void sendTrace(WatchedGame game, Response response) throws IOException, Refusal {
        if (!traces.tryAcquire()) {
            throw new Refusal(HTTP_UNAVAILABLE, "Another trace is being saved. Try again when it is done.");
        }
        try {
            // Copied before the answer begins, so that the trace holds what was kept when it was asked for.
            Spans copy = game.recording.copySpans();
            response.with("Content-Disposition", "attachment; filename=\"trace.json\"");
            try (Writer out = response.begin(HTTP_OK, JSON)) {
                ChromeFormat.write(copy, game.nodes, game.dispatcher.plan().fingerprint(), out);
            }
        } finally {
            traces.release();
        }
    }

    private static void sendFrame(WatchedGame game, long number, Response response) throws IOException, Refusal {
        // The last of that number, since a restore takes the game back to earlier ones.
        Recording.Frame frame = game.recording.framesFrom(0).stream()
                .filter(kept -> kept.get(Recording.Field.NUMBER) == number)
                .reduce((earlier, later) -> later)
                .orElseThrow(
                        () -> new Refusal(HTTP_NOT_FOUND, "Frame " + number + " is not among those that are kept."));
        try (JsonWriter json = new JsonWriter(response.begin(HTTP_OK, JSON))) {
            FrameJson.detail(game, frame, json);
        }
    }

    private static void takeCommand(WatchedGame game, InputStream body) throws IOException, Refusal {
        byte[] bytes = new byte[MOST_COMMAND_BYTES + 1];
        int length = 0;
        for (int read = 0; read >= 0; read = body.read(bytes, length, bytes.length - length)) {
            length += read;
            if (length > MOST_COMMAND_BYTES) {
                throw new Refusal(HTTP_ENTITY_TOO_LARGE, "A command has at most " + MOST_COMMAND_BYTES + " bytes.");
            }
        }
        if (!game.controls.offer(Command.parse(new String(bytes, 0, length, UTF_8), game))) {
            throw new Refusal(
                    HTTP_TOO_MANY_REQUESTS,
                    Controls.MOST_WAITING + " commands wait for the game's next frame already.");
        }
    }

    /** Gives the streams a moment to tell their pages that the inspector has closed. */
    void awaitStreamEnds(TimeSource time) {
        long start = time.nanoTime();
        while (streams.availablePermits() < MOST_STREAMS && time.nanoTime() - start < STREAM_END_NANOS) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }
}
