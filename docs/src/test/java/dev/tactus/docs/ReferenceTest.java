package dev.tactus.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual's tables to the annotations and phases that exist. */
final class ReferenceTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| \\[`@(\\w+)`[^|]*\\|[^|]*\\|([^|]*)\\|(.*)$");
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");

    private final Map<String, MatchResult> rows = ROW.matcher(Page.textOf(Path.of("annotations.md")))
            .results()
            .collect(toMap(row -> row.group(1), row -> row));

    @Test
    void everyTagHasASectionAmongTheErrors() throws Exception {
        assertThat(Pattern.compile("(?m)^## `(.*)`$")
                        .matcher(Page.textOf(Path.of("errors.md")))
                        .results()
                        .map(heading -> heading.group(1))
                        .toList())
                .containsExactlyElementsIn(Stream.of(Class.forName("dev.tactus.processor.model.problem.Tag")
                                .getEnumConstants())
                        .map(tag -> tag.toString().toLowerCase(Locale.ROOT).replace('_', '-'))
                        .toList());
    }

    @Test
    void everyAnnotationHasOneRow() throws Exception {
        assertThat(rows.keySet())
                .containsExactlyElementsIn(
                        annotations().stream().map(Class::getSimpleName).toList());
    }

    @Test
    void aRowGivesEachAttributeWithItsDefault() throws Exception {
        for (Class<?> annotation : annotations()) {
            MatchResult row = rows.get(annotation.getSimpleName());
            assertWithMessage("attributes of %s", annotation)
                    .that(CODE.matcher(row.group(2)).results().map(code -> code.group(1)))
                    .containsExactlyElementsIn(Stream.of(annotation.getDeclaredMethods())
                            .map(ReferenceTest::describe)
                            .toList());
            assertWithMessage("whether %s repeats", annotation)
                    .that(row.group(3).contains("Repeatable"))
                    .isEqualTo(annotation.isAnnotationPresent(Repeatable.class));
        }
    }

    @Test
    void everyStandardPhaseIsOnThePageAboutOrder() throws Exception {
        String page = Page.textOf(Path.of("order.md"));
        for (Class<?> phase : typesIn("dev.tactus.phases")) {
            assertThat(page).containsMatch("[` ]" + phase.getSimpleName() + "[`.]");
        }
    }

    private static String describe(Method attribute) {
        Object value = attribute.getDefaultValue();
        return attribute.getName() + (value == null ? "" : " = " + describe(value));
    }

    private static String describe(Object value) {
        if (value instanceof Object[] array && array.length == 0) {
            return "{}";
        }
        if (value instanceof Class<?> placeholder) {
            return placeholder == void.class ? "this class" : "StandardFrame";
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString().replaceAll("\\.0$", "");
    }

    private static List<Class<?>> annotations() throws IOException, ClassNotFoundException {
        return typesIn("dev.tactus").stream().filter(Class::isAnnotation).toList();
    }

    private static List<Class<?>> typesIn(String packageName) throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        try (var files = Files.newDirectoryStream(
                Path.of("../annotations/src/main/java", packageName.replace('.', '/')), "[A-Z]*.java")) {
            for (Path file : files) {
                types.add(Class.forName(
                        packageName + "." + file.getFileName().toString().replace(".java", "")));
            }
        }
        assertThat(types).isNotEmpty();
        return types;
    }
}
