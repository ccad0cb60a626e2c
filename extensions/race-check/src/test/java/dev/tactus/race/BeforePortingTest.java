package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.race.Jdk.Outcome;
import dev.tactus.runtime.Workers;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that has not been ported: it has no schedule, and only the runtime's jar. Its library has a jar too. */
class BeforePortingTest {
    private static final String LIBRARY = """
            package io.github.vendor.noise;
            public class Noise {
                private static final float[] CORNERS = new float[4];
                public static float at(int x) { CORNERS[0] = x; CORNERS[1] = -x; return CORNERS[0] * CORNERS[1]; }
            }
            """;

    private static final String GAME = """
            package io.github.studio.game;
            import dev.tactus.runtime.Workers;
            import java.util.*;
            import java.util.concurrent.*;
            public class Server {
                static final class Region { final Map<Integer, String> entities = new HashMap<>(2); }
                public static void main(String[] args) throws Exception {
                    Region region = new Region();
                    float[] heights = new float[8];
                    Runnable tick = () -> Workers.serial().forRange(0, 8, i -> {
                        heights[i] = io.github.vendor.noise.Noise.at(i);
                        if (i % 2 == 0) region.entities.put(i, "orc");
                        else region.entities.remove(i - 1);
                    });
                    ExecutorService ticker = Executors.newSingleThreadExecutor();
                    ticker.submit(tick).get();
                    ticker.submit(tick).get();
                    ticker.shutdown();
                }
            }
            """;

    @TempDir
    static Path folder;

    private static String classPath;

    @BeforeAll
    static void packGameAndLibraryInOneJar() throws Exception {
        Jdk.compile(folder, Map.of("Noise", LIBRARY, "Server", GAME));
        String jar = folder.resolve("game.jar").toString();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar, "-C", folder.toString(), "io");
        Path runtime = Path.of(Workers.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        classPath = jar + File.pathSeparator + runtime;
    }

    private static String play(String options) throws Exception {
        Outcome outcome =
                Jdk.java(folder, "-cp", classPath, "-javaagent:" + Jdk.AGENT + options, "io.github.studio.game.Server");
        assertThat(outcome.status()).isEqualTo(0);
        return outcome.output();
    }

    @Test
    void twoCausesGiveTwoReportsAndTheAdviceOnTheLibraryWorks() throws Exception {
        String said = play("=warn");
        assertThat(said.split("\\[tactus:data-race] Server.main depends")).hasLength(3);
        assertThat(said).contains("index 0 writes Noise.CORNERS  (Server.java:11)");
        assertThat(said).contains("index 0 writes Region.entities  (Server.java:12)");
        assertThat(said).contains("Noise.CORNERS is a library's own");

        String advised = said.replaceFirst("(?s).*(ignore=\\S+).*", "$1");
        String rest = play("=warn," + advised);
        assertThat(rest).contains("Region.entities");
        assertThat(rest).doesNotContain("Noise");
    }
}
