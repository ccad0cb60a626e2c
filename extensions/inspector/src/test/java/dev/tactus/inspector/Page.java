package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** What a browser does with an inspector's first game. */
final class Page implements AutoCloseable {
    record Answer(int status, String text) {
        JsonObject json() {
            return JsonParser.parseString(text).getAsJsonObject();
        }
    }

    private final URI address;
    private final Socket stream;

    /** Guarded by this. */
    private final Map<String, JsonElement> latest = new HashMap<>();

    Page(Inspector inspector) throws IOException {
        address = inspector.address();
        stream = send(address, "GET", "games/1/events", "");
        Thread reader = new Thread(this::readEvents);
        reader.setDaemon(true);
        reader.start();
        await("status", status -> true);
    }

    /** Sends a request with these headers, and reads nothing. HTTP 1.0 spares the reader the chunks. */
    static Socket send(URI address, String method, String path, String headers) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.setReceiveBufferSize(4_096);
        socket.connect(new InetSocketAddress(address.getHost(), address.getPort()));
        String host = headers.contains("Host:") ? "" : "Host: " + address.getAuthority() + "\r\n";
        String line = method + " " + address.resolve(path).getRawPath() + " HTTP/1.0\r\n";
        socket.getOutputStream().write((line + host + headers + "\r\n").getBytes(UTF_8));
        return socket;
    }

    static int statusOf(Socket socket) throws IOException {
        return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }

    private void readEvents() {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                // Up to 600 frames come at once, and would show in a measurement of the heap.
                if (line.startsWith("event: ") && !line.equals("event: frames")) {
                    hear(line.substring(7), JsonParser.parseString(in.readLine().substring(6)));
                }
            }
        } catch (IOException e) {
            // The page has been closed.
        }
    }

    private synchronized void hear(String event, JsonElement data) {
        latest.put(event, data);
        notifyAll();
    }

    /** Waits until the latest event of a name passes a test. */
    synchronized JsonElement await(String event, Predicate<JsonElement> test) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!latest.containsKey(event) || !test.test(latest.get(event))) {
            assertWithMessage("The latest %s is %s", event, latest.get(event))
                    .that(deadline - System.nanoTime())
                    .isGreaterThan(0);
            try {
                wait(1_000);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        return latest.get(event);
    }

    /** Waits until the status has these fields, which are written in lenient JSON. */
    @FormatMethod
    JsonObject awaitStatus(String fields, Object... arguments) {
        JsonObject wanted = JsonParser.parseString(fields.formatted(arguments)).getAsJsonObject();
        return await("status", status -> status.getAsJsonObject().entrySet().containsAll(wanted.entrySet()))
                .getAsJsonObject();
    }

    /** The index of the node whose name ends like this. */
    int node(String ending) {
        return indexOf(ending, await("nodes", nodes -> indexOf(ending, nodes) >= 0));
    }

    private static int indexOf(String ending, JsonElement nodes) {
        return nodes.getAsJsonArray().asList().stream()
                .map(node -> node.getAsJsonObject().get("id").getAsString().endsWith(ending))
                .toList()
                .indexOf(true);
    }

    Answer get(String path) {
        return request(path, null);
    }

    Answer post(String body) {
        return request("games/1/commands", body);
    }

    /** Sends a command that is written in lenient JSON, and that must be taken. */
    @FormatMethod
    void command(String command, Object... arguments) {
        Answer answer =
                post(JsonParser.parseString(command.formatted(arguments)).toString());
        assertWithMessage(answer.text()).that(answer.status()).isEqualTo(202);
    }

    private Answer request(String path, String body) {
        try {
            var connection = (HttpURLConnection) address.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
            if (body != null) {
                connection.setDoOutput(true);
                connection.getOutputStream().write(body.getBytes(UTF_8));
            }
            int status = connection.getResponseCode();
            try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                return new Answer(status, new String(in.readAllBytes(), UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
