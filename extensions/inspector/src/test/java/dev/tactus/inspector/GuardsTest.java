package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every request here goes to the test's own inspector, whatever its headers say. */
final class GuardsTest extends InspectedTown {
    private static final String PAUSE = "{\"do\":\"pause\"}";
    private static final String COMMANDS = "games/1/commands";

    private int get(String path, String headers) throws IOException {
        try (Socket socket = Page.send(inspector.address(), "GET", path, headers)) {
            return Page.statusOf(socket);
        }
    }

    private int post(String path, String headers, String body) throws IOException {
        String length = "Content-Length: " + body.length() + "\r\n";
        try (Socket socket = Page.send(inspector.address(), "POST", path, headers + length)) {
            socket.getOutputStream().write(body.getBytes(UTF_8));
            return Page.statusOf(socket);
        }
    }

    private boolean pauses() {
        frame();
        return game.clock().isPaused();
    }

    @Test
    void itsOwnPageIsLetInUnderEitherName() throws IOException {
        String local = "localhost:" + inspector.address().getPort();
        assertThat(post(COMMANDS, "Host: " + local + "\r\nOrigin: http://" + local + "\r\n", PAUSE))
                .isEqualTo(202);
        assertThat(pauses()).isTrue();
    }

    @Test
    void aRequestWithoutTheTokenIsRefused() throws IOException {
        String token = inspector.address().getPath().replace("/", "");
        for (String start : List.of("/", "/wrong/", "/" + token.substring(1) + "/", "/" + token + "x/")) {
            assertThat(get(start, "")).isEqualTo(403);
            assertThat(get(start + "games", "")).isEqualTo(403);
            assertThat(post(start + COMMANDS, "", PAUSE)).isEqualTo(403);
        }
        assertThat(pauses()).isFalse();
    }

    @Test
    void aForeignHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
        int port = inspector.address().getPort();
        for (String header : List.of(
                "Host: game.invalid:" + port,
                "Host: 127.0.0.1.game.invalid:" + port,
                "Host:",
                "Origin: http://game.invalid",
                "Origin: http://127.0.0.1",
                "Origin: null")) {
            assertThat(get("games", header + "\r\n")).isEqualTo(403);
            assertThat(post(COMMANDS, header + "\r\n", PAUSE)).isEqualTo(403);
        }
        assertThat(pauses()).isFalse();
    }

    @Test
    void aBodyPastTheLimitIsRefusedBeforeItHasAllCome() throws IOException {
        assertThat(post(COMMANDS, "", "%-4097s".formatted(PAUSE))).isEqualTo(413);
        try (Socket socket = Page.send(inspector.address(), "POST", COMMANDS, "Content-Length: 9000000000\r\n")) {
            socket.getOutputStream().write(new byte[5_000]);
            assertThat(Page.statusOf(socket)).isEqualTo(413);
        }
        assertThat(pauses()).isFalse();

        assertThat(post(COMMANDS, "", "%-4096s".formatted(PAUSE))).isEqualTo(202);
        assertThat(pauses()).isTrue();
    }

    @Test
    void onlyThePagesOwnFilesAreServedAndACommandNeedsAPost() throws IOException {
        assertThat(get("%2e%2e/Inspector.class", "")).isEqualTo(404);
        assertThat(get("missing.js", "")).isEqualTo(404);
        assertThat(get(COMMANDS, "")).isEqualTo(405);
    }

    @Test
    void aNinthPageIsToldToCloseOne() throws IOException {
        List<Socket> pages = new ArrayList<>();
        try {
            for (int i = 1; i < 8; i++) {
                pages.add(Page.send(inspector.address(), "GET", "games/1/events", ""));
                assertThat(Page.statusOf(pages.get(i - 1))).isEqualTo(200);
            }
            assertThat(page.get("games/1/events").text()).contains("8 pages are open already");
            page.command("{do: pause}");
        } finally {
            for (Socket socket : pages) {
                socket.close();
            }
        }
        assertThat(pauses()).isTrue();
    }
}
