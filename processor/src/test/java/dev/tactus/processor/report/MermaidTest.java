package dev.tactus.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class MermaidTest {
    /** Fails if Mermaid, with its default limits, would refuse the diagram. */
    private static String diagram(int count, IntFunction<String> declaration) throws IOException {
        String body = IntStream.range(0, count).mapToObj(declaration).collect(joining("\n"));
        String text = Written.report(Program.of("@Schedule class Game {" + body + "}"), "mmd");
        assertThat(text.length()).isAtMost(50_000);
        assertThat(arrows(text)).isAtMost(500);
        return text;
    }

    private static long arrows(String text) {
        return text.lines().filter(line -> line.matches(" *n\\d+ \\S+> n\\d+")).count();
    }

    private static String plain(int i) {
        return "@Phase(Update.class) void s%d() {}".formatted(i);
    }

    @Test
    void aScheduleThatJustFitsIsDrawnWhole() throws IOException {
        assertThat(arrows(diagram(501, MermaidTest::plain))).isEqualTo(500);
        assertThat(diagram(502, MermaidTest::plain)).contains("Folded");
    }

    @Test
    void aFoldedDiagramKeepsEachSystemInOrder() throws IOException {
        String text = diagram(360, i -> (i < 2 ? "" : "@After(method = \"s%d\") ".formatted(i - 2)) + plain(i));
        assertThat(text)
                .contains(IntStream.range(0, 360).mapToObj(i -> "Game.s" + i).collect(joining("<br>")));
    }

    @Test
    void whatStillDoesNotFitIsCounted() throws IOException {
        String name = "s".repeat(150);
        assertThat(diagram(400, i -> plain(i).replace("void s", "void " + name)))
                .contains("<br>144 more systems");
        String handler = "record %1$s() {} @RunOn(%1$s.class) void on%1$s() {}";
        assertThat(diagram(150, i -> handler.formatted(name + i))).contains("22 more groups");
    }
}
