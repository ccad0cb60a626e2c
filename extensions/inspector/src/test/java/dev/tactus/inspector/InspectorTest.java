package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.profiler.Profiler;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

final class InspectorTest {
    private final TownDispatcher game = new TownDispatcher(new Town(Workers.serial()));

    /** A game that closes nothing, and ends with a page open. */
    static final class Careless {
        public static void main(String[] args) throws IOException {
            TownDispatcher game = new TownDispatcher(new Town(Workers.serial()));
            Profiler profiler = Profiler.attach(game);
            profiler.setBudget(1e-9);
            game.frame(0.01);
            System.out.println(
                    profiler.table() + "bytes " + profiler.timings().get(0).allocatedBytes());
            System.out.println("gc " + profiler.slowFrames().get(0).gcNanos());

            Inspector inspector = Inspector.start();
            inspector.watch(game);
            game.frame(0.01);
            Page.statusOf(Page.send(inspector.address(), "GET", "games/1/events", ""));
        }
    }

    /** Returns what it printed, once its JVM has ended. */
    private static String runCareless(String modules) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--limit-modules=" + modules,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Careless.class.getName())
                .redirectErrorStream(true)
                .start();
        try {
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } finally {
            process.destroy();
        }
    }

    @Test
    void itPrintsItsAddressAndKeepsNoJvmAlive() throws IOException {
        String printed = runCareless("jdk.httpserver");

        assertThat(printed).containsMatch("Tactus inspector: http://127\\.0\\.0\\.1:\\d+/[\\w-]{24}/");
        assertThat(printed).doesNotContain("Exception");
    }

    @Test
    void aTrimmedJvmIsToldWhichModuleToAddAndIsStillProfiled() throws IOException {
        String printed = runCareless("java.base");

        assertThat(printed).containsMatch("p99 +max\n");
        assertThat(printed).containsMatch("bytes -1\\Rgc -1");
        assertThat(printed).contains("--add-modules jdk.httpserver");
    }

    @Test
    void aTakenPortIsNamedAndIsFreeAgainWithANewToken() {
        Inspector first = Inspector.start();
        int port = first.address().getPort();
        assertThat(assertThrows(UncheckedIOException.class, () -> Inspector.start(port)))
                .hasMessageThat()
                .contains("cannot listen on port " + port);
        first.close();

        try (Inspector second = Inspector.start(port)) {
            assertThat(second.address().getPort()).isEqualTo(port);
            assertThat(second.address()).isNotEqualTo(first.address());
        }
    }

    @Test
    void nothingThatIsClosedCanWatchOrBeWatched() throws IOException {
        Inspector inspector = Inspector.start();
        inspector.watch(game);
        TownDispatcher closed = new TownDispatcher(new Town(Workers.serial()));
        closed.close();
        assertThrows(IllegalStateException.class, () -> inspector.watch(closed));
        try (Page page = new Page(inspector)) {
            assertThat(page.get("games").text()).doesNotContain("\"id\":2");
        }
        inspector.close();
        inspector.close();

        assertThrows(IllegalStateException.class, () -> inspector.watch(game));
    }
}
