package dev.tactus.docs;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the README and the manual. {@code -Dpage=time.md} picks one page. */
final class PagesTest {
    private static final Path REPOSITORY = Path.of("..");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(REPOSITORY);
                Stream<Path> docs = Files.list(REPOSITORY.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(System.getProperty("page", ".md")))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void linksLeadSomewhere(Path path) {
        assertNone(path, Links.check(Page.read(path)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void snippetsCompileAndShowTheTruth(Path path, @TempDir Path scratch) {
        assertNone(path, Snippets.check(Page.read(path), REPOSITORY, scratch));
    }

    private static void assertNone(Path path, List<Fault> faults) {
        if (!faults.isEmpty()) {
            fail(faults.stream().map(fault -> path.getFileName() + ":" + fault).collect(joining("\n")));
        }
    }
}
