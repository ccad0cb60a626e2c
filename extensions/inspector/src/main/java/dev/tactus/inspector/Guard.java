package dev.tactus.inspector;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/**
 * Lets in only the inspector's own page. The token keeps out other programs and users of this machine. The host keeps
 * out a site whose name has been pointed at the loopback address, and the origin keeps out one that has the token.
 */
final class Guard {
    private static final int TOKEN_BYTES = 18;
    private static final int HTTP_PORT = 80;

    private final String token;
    private final List<String> hosts;

    Guard(int port) {
        byte[] random = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(random);
        token = Base64.getUrlEncoder().encodeToString(random);
        String suffix = port == HTTP_PORT ? "" : ":" + port;
        hosts = Arrays.asList("127.0.0.1" + suffix, "localhost" + suffix);
    }

    /** The token is the first segment of the path, so the page's relative addresses carry it. */
    URI address() {
        return URI.create("http://" + hosts.get(0) + "/" + token + "/");
    }

    /** Returns the request's path after the token, which is empty or begins with a slash. */
    String admit(HttpExchange exchange) throws Refusal {
        List<String> host = exchange.getRequestHeaders().get("Host");
        if (host == null || host.size() != 1 || !hosts.contains(host.get(0))) {
            throw new Refusal(HTTP_FORBIDDEN, "The inspector answers only to the host " + hosts.get(0) + ".");
        }
        List<String> origin = exchange.getRequestHeaders().get("Origin");
        if (origin != null && !origin.equals(Collections.singletonList("http://" + host.get(0)))) {
            throw new Refusal(HTTP_FORBIDDEN, "The inspector answers only to its own page.");
        }
        String[] segments = exchange.getRequestURI().getRawPath().split("/", 3);
        // This comparison takes as long wherever the two differ.
        if (segments.length < 2 || !MessageDigest.isEqual(token.getBytes(UTF_8), segments[1].getBytes(UTF_8))) {
            throw new Refusal(
                    HTTP_FORBIDDEN,
                    "The address lacks this inspector's token. Open the one that the game printed when it last started.");
        }
        return segments.length == 2 ? "" : "/" + segments[2];
    }
}
