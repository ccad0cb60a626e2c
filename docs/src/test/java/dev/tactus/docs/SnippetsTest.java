package dev.tactus.docs;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that each check can fail. The manual itself shows that each can pass. */
final class SnippetsTest {
    private static final String GREETER = """
            <!-- given @Schedule record Game(String name) {} -->
            ```java
            @Phase(Update.class)
            static void greet(String name) {
                System.out.println("Hello, " + name);
            }

            GameDispatcher game = new GameDispatcher(new Game("Ada"));
            ```
            """;

    @TempDir
    Path folder;

    @Test
    void aBlockMayMixTypesMethodsAndStatements() throws IOException {
        assertThat(faults(GREETER + "<!-- output game.frame(1); -->\n```text\nHello, Ada\n```"))
                .isEmpty();
    }

    @Test
    void javaThatDoesNotCompileIsAFault() throws IOException {
        assertThat(fault("Text.\n\n- ```java\n  int count = \"three\";\n  ```")).startsWith("3: incompatible types");
    }

    @Test
    void aScheduleThatTheProcessorRefusesIsAFault() throws IOException {
        assertThat(fault(GREETER.replace("greet(String", "greet(Integer"))).contains("[tactus:missing-resource]");
    }

    @Test
    void systemsWithoutARootAreAFault() throws IOException {
        assertThat(fault("```java\n@Phase(Update.class)\nstatic void tick() {}\n```"))
                .contains("Add a @Schedule");
    }

    @Test
    void aBlockSeesTheOneBeforeOnlyIfItIsContinued() throws IOException {
        String page = "```java\nint one = 1;\n```\n%s\n```java\nint two = one + 1;\n```";

        assertThat(faults(page.formatted("<!-- continued -->"))).isEmpty();
        assertThat(fault(page.formatted(""))).startsWith("5: cannot find symbol");
    }

    @Test
    void otherOutputIsAFault() throws IOException {
        assertThat(fault(GREETER + "<!-- output game.frame(1); -->\n```text\nHello, Bob\n```"))
                .contains("printed:\nHello, Ada");
    }

    @Test
    void aProgramThatThrowsIsAFault() throws IOException {
        assertThat(fault(GREETER + "<!-- output game.frame(-1); -->\n```text\n```"))
                .contains("threw java.lang.IllegalArgumentException");
    }

    @Test
    void codeThatWasNotGeneratedIsAFault() throws IOException {
        assertThat(fault(GREETER + "<!-- generated -->\n```java\nSystems.greet();\n```"))
                .contains("were not generated");
    }

    @Test
    void anErrorThatIsNotGivenIsAFault() throws IOException {
        assertThat(fault(GREETER + "<!-- error -->\n```text\nerror: [tactus:cycle]\n```"))
                .contains("does not give this message");
    }

    @Test
    void anExcerptSkipsLinesOnlyWhereItSaysSo() throws IOException {
        Files.writeString(folder.resolve("Steps.java"), "  one();\n  two();\n\n  three();\n");
        String page = "<!-- excerpt Steps.java -->\n```java\n%s\n```";

        assertThat(faults(page.formatted("one();\n// ...\nthree();"))).isEmpty();
        assertThat(fault(page.formatted("one();\nthree();"))).contains("not in Steps.java");
        assertThat(fault(page.formatted("three();\n...\none();"))).contains("not in Steps.java");
    }

    @Test
    void nothingEscapesByItsForm() throws IOException {
        assertThat(faults("""
                ```
                bare();
                ```

                    indented();

                <!-- skip -->
                Text <!-- error -->

                <!-- given int lost; -->
                ```jav
                ```
                <!-- output -->
                """).stream().map(Fault::line)).containsExactly(1, 5, 7, 8, 11, 13);
    }

    private String fault(String markdown) throws IOException {
        List<Fault> faults = faults(markdown);
        assertThat(faults).hasSize(1);
        return faults.get(0).toString();
    }

    private List<Fault> faults(String markdown) throws IOException {
        return Snippets.check(Page.read(Files.writeString(folder.resolve("page.md"), markdown)), folder, folder);
    }
}
