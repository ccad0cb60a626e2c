package dev.tactus.processor.report;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tactus.processor.Program;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ReportsTest {
    private static final String GAME = """
            @Schedule class Game {
              final Random random = new Random();
              /** Ends a "script": </script><!-- & *&#47; \\\\u002a/ too. */
              @Phase(Update.class) void a(@Writes Random random) {}
              @After(method = "a") @Every(seconds = 1) void b() {}
              @RunOn(String.class) void c() {}
            }""";

    @Test
    void allFiveLieBesideTheSourceAndNoneAmongTheClasses() {
        Program program = Program.of(GAME);
        assertThat(Written.extensions(program, "SOURCE_OUTPUT"))
                .containsExactly("java", "json", "mmd", "dot", "html", "lock");
        assertThat(Written.extensions(program, "CLASS_OUTPUT")).containsExactly("class");
    }

    @Test
    void theOptionPicksAmongThem() {
        assertThat(Written.extensions(Program.of(GAME).withOptions("-Atactus.reports=dot,json"), "SOURCE_OUTPUT"))
                .containsExactly("java", "json", "dot");
        assertThat(Written.extensions(Program.of(GAME).withOptions("-Atactus.reports=none"), "SOURCE_OUTPUT"))
                .containsExactly("java");
    }

    @Test
    void theBytesDoNotDependOnTheOrderOfFiles() throws IOException {
        String one = "class One { @Phase(Draw.class) void run() {} }";
        String two = "class Two { @Phase(Draw.class) void run() {} }";
        Program forwards = Program.of(GAME).and("game.One", one).and("game.Two", two);
        Program backwards = Program.of(GAME).and("game.Two", two).and("game.One", one);
        for (String extension : List.of("json", "mmd", "dot", "html", "lock")) {
            assertThat(Written.report(backwards, extension)).isEqualTo(Written.report(forwards, extension));
        }
    }

    @Test
    void theJsonHasAVersionAndKeepsJavadocAsText() throws IOException {
        JsonObject json =
                JsonParser.parseString(Written.report(Program.of(GAME), "json")).getAsJsonObject();
        assertThat(json.get("version").getAsInt()).isEqualTo(1);
        assertThat(json.toString()).contains("Ends a \\\"script\\\":");
    }

    @Test
    void eachCaptionIsABadgeOfItsKind() throws IOException {
        Program program = Program.of(
                "@Schedule class Game { @Phase(Update.class) @Parallel @Toggle @Every(frames = 2) static void a() {} }");
        assertThat(Written.report(program, "json")).contains("""
                "badges":[{"kind":"timing","text":"every 2 frames"},{"kind":"thread","text":"parallel"},\
                {"kind":"gate","text":"toggle on"}]""");
    }

    @Test
    void theJsonListsEachEventWithThoseOfItsSupertypesThatAreEvents() throws IOException {
        Program program = Program.of("""
                @Schedule(open = String.class) class Game { @RunOn(CharSequence.class) void hear() {} }""");
        assertThat(Written.report(program, "json")).contains("""
                {"type":"java.lang.String","name":"String","open":true,"supertypes":["java.lang.CharSequence"]}""");
    }

    @Test
    void javadocAddsNoTagToThePage() throws IOException {
        String plain = Written.report(Program.of("@Schedule class Game {}"), "html");
        String page = Written.report(Program.of(GAME), "html");
        assertThat(page.split("</script|<!--", -1)).hasLength(plain.split("</script|<!--", -1).length);
    }
}
