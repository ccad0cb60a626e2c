package dev.tactus.processor.cases;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * Each {@link Case} gives just the messages and the output that its text shows, each on its line. With {@code
 * -Dcases.rewrite}, a case that differs is rewritten, and fails once, so that the change is read before it is kept.
 */
final class CasesTest {
    private static final Path FOLDER = Path.of("src/test/resources/cases");

    @TestFactory
    List<DynamicNode> cases() throws IOException {
        List<DynamicNode> topics = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                topics.add(dynamicContainer(
                        file.getFileName().toString(),
                        Stream.of(Files.readString(file).split("(?m)^(?==== )"))
                                .map(text -> dynamicTest(Case.parse(text).name(), () -> check(file, text.strip())))));
            }
        }
        return topics;
    }

    private static void check(Path file, String expected) throws IOException, ReflectiveOperationException {
        String actual = Case.parse(expected).transcript().strip();
        if (Boolean.getBoolean("cases.rewrite") && !actual.equals(expected)) {
            Files.writeString(file, Files.readString(file).replace(expected, actual));
        }
        assertThat(actual).isEqualTo(expected);
    }
}
