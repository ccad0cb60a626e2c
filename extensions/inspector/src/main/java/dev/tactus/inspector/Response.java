package dev.tactus.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.HttpURLConnection;

/** The answer to one request. Each piece that the client takes counts as progress. */
final class Response {
    private static final long CHUNKED = 0;
    private static final long NO_BODY = -1;

    private final HttpExchange exchange;
    private final RequestThreads threads;

    Response(HttpExchange exchange, RequestThreads threads) {
        this.exchange = exchange;
        this.threads = threads;
        Headers headers = exchange.getResponseHeaders();
        headers.set("Cache-Control", "no-store");
        headers.set(
                "Content-Security-Policy",
                "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'");
        headers.set("Referrer-Policy", "no-referrer");
        headers.set("X-Content-Type-Options", "nosniff");
    }

    Response with(String header, String value) {
        exchange.getResponseHeaders().set(header, value);
        return this;
    }

    void sendEmpty(int status) throws IOException {
        exchange.sendResponseHeaders(status, NO_BODY);
    }

    void send(int status, String type, String text) throws IOException {
        if (exchange.getRequestMethod().equals("HEAD")) {
            sendEmpty(status);
            return;
        }
        try (Writer out = begin(status, type)) {
            out.write(text);
        }
    }

    void send(String type, InputStream file) throws IOException {
        try (OutputStream out = beginBytes(HttpURLConnection.HTTP_OK, type)) {
            byte[] buffer = new byte[8_192];
            for (int length = file.read(buffer); length >= 0; length = file.read(buffer)) {
                out.write(buffer, 0, length);
            }
        }
    }

    Writer begin(int status, String type) throws IOException {
        return new BufferedWriter(new OutputStreamWriter(beginBytes(status, type), UTF_8));
    }

    private OutputStream beginBytes(int status, String type) throws IOException {
        with("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, CHUNKED);
        return new FilterOutputStream(exchange.getResponseBody()) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                threads.noteProgress();
            }
        };
    }
}
