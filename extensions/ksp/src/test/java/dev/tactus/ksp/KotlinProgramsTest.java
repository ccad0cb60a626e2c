package dev.tactus.ksp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds the programs among the resources, each folder at once. A line {@code // ! text} is a message about the line
 * above, and a line {@code // > text} is what the file's {@code main} prints.
 */
final class KotlinProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources").toAbsolutePath();

    @TempDir
    static Path folder;

    private static Build library;

    @BeforeAll
    static void buildLibrary() throws IOException {
        library = new Build(PROGRAMS.resolve("library"), folder.resolve("library"));
        library.kotlinc();
        assertThat(library.javac(List.of("-proc:none"))).isEmpty();
    }

    private static Build build(String name) throws IOException {
        return new Build(PROGRAMS.resolve(name), Files.createTempDirectory(folder, name), library);
    }

    @TestFactory
    Stream<DynamicTest> programsRunUnderKsp() throws IOException {
        Build build = build("runs");
        assertThat(build.ksp(Map.of())).isEmpty();
        build.kotlinc();
        assertThat(build.javac(List.of("-proc:none", "-Xlint:all,-classfile", "-Xdoclint:reference")))
                .isEmpty();
        assertWithMessage("what would go into the jar beside the classes")
                .that(Build.filesIn(build.generated(), "").stream()
                        .filter(file -> file.startsWith(build.generated().resolve("resources")))
                        .toList())
                .isEmpty();
        Path runs = PROGRAMS.resolve("runs");
        return Build.filesIn(runs, ".kt").stream()
                .filter(file -> runs.equals(file.getParent()))
                .map(file -> {
                    String name = file.getFileName().toString().replace(".kt", "");
                    return dynamicTest(
                            name,
                            () -> assertThat(build.run(name.toLowerCase(Locale.ROOT) + "." + name + "Kt"))
                                    .containsExactlyElementsIn(printed(file))
                                    .inOrder());
                });
    }

    @Test
    void mistakesStandOnTheirKotlinLines() throws IOException {
        assertThat(shown(build("refused").ksp(Map.of()))).containsExactlyElementsIn(expectedIn("refused"));
    }

    @Test
    void javacCallsCompiledKotlinRightly() throws IOException, ReflectiveOperationException {
        Build build = build("jar");
        assertThat(build.javac(List.of("-Atactus.reports=lock"))).isEmpty();
        assertThat(build.run("jar.Game"))
                .containsExactlyElementsIn(printed(PROGRAMS.resolve("jar/Game.java")))
                .inOrder();
        assertThat(Files.readString(build.generated().resolve("jar/GameDispatcher.lock")))
                .contains("lib.Callable.tidy in ");
    }

    @Test
    void javacRefusesTheCompiledKotlinThatItCannotCall() throws IOException {
        assertThat(shown(build("refused-jar").javac(List.of()))).containsExactlyElementsIn(expectedIn("refused-jar"));
    }

    @Test
    void aLockFileHoldsNamesInBackticks() throws IOException {
        Build first = build("locked");
        assertThat(first.ksp(Map.of("tactus.reports", "lock"))).isEmpty();
        Path locks = Files.createTempDirectory(folder, "locks");
        Path lock = Files.copy(
                first.generated().resolve("resources/locked/GameDispatcher.lock"),
                locks.resolve("locked.GameDispatcher.lock"));
        assertThat(Files.readString(lock)).contains("locked.Waves.`spawn (all) in a wave` in ");
        Map<String, String> checked = Map.of("tactus.lock", locks.toString());

        assertThat(build("locked").ksp(checked)).isEmpty();

        Files.writeString(lock, Files.readString(lock).replace("a wave", "a line"));
        assertThat(build("locked").ksp(checked).stream().flatMap(message -> message.tag().stream()))
                .containsExactly("[tactus:order-changed]");
    }

    private static List<String> printed(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith("// > "))
                .map(line -> line.substring(5))
                .toList();
    }

    private static List<String> shown(List<Message> messages) {
        return messages.stream()
                .map(message -> new Message(
                                message.file().replaceFirst(".*[/\\\\]", ""),
                                message.line(),
                                message.text().replaceAll("\\s+", " "))
                        .toString())
                .toList();
    }

    private static List<String> expectedIn(String name) throws IOException {
        List<String> expected = new ArrayList<>();
        for (Path file : Build.filesIn(PROGRAMS.resolve(name), "")) {
            List<String> lines = Files.readAllLines(file);
            int code = 0;
            for (int i = 0; i < lines.size(); i++) {
                if (lines.get(i).startsWith("// ! ")) {
                    expected.add(new Message(
                                    file.getFileName().toString(),
                                    code,
                                    lines.get(i).substring(5))
                            .toString());
                } else {
                    code = i + 1;
                }
            }
        }
        return expected;
    }
}
