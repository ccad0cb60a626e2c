package dev.tactus.ksp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The processor's own Java cases give the same tags under KSP as under javac, and the same lock files
 * and generated code, which holds the order and the fingerprints. Those that cannot disturb each other share a build.
 */
final class JavaCasesTest {
    private static final Path CASES = Path.of("../../processor/src/test/resources/cases");
    private static final Path SCENERY = Path.of("../../processor/src/test/java/dev/tactus/processor/cases");
    private static final String IMPORTS =
            "import dev.tactus.*; import dev.tactus.phases.*; import dev.tactus.runtime.*; import java.util.*;"
                    + " import static dev.tactus.processor.cases.Log.log; ";

    private static final Pattern PART = Pattern.compile("(?m)^--- (\\w+) ?(.*)\n?");

    /** Its packages end in its number. */
    private record Case(int number, String text) {
        String name() {
            return text.lines().findFirst().orElseThrow().substring("=== ".length());
        }

        List<String> arguments(String kind) {
            return PART.matcher(text)
                    .results()
                    .filter(part -> part.group(1).equals(kind))
                    .map(part -> part.group(2))
                    .toList();
        }

        boolean namesWhatIsMissing() {
            return text.contains("! error: cannot find symbol");
        }

        /** A missing type stops javac for all, and an option holds for all. */
        String build() {
            boolean alone = namesWhatIsMissing() || !arguments("without").isEmpty() || text.contains("Attempt to");
            return alone ? "case " + number : String.join(" ", arguments("options"));
        }

        String renamed(String source) {
            return source.replaceAll("\\b(game|lib|mods|other)\\b", "$1" + number);
        }

        void write(String kind, Path folder) throws IOException {
            String all = renamed("--- file game.Game\n" + text.substring(text.indexOf('\n') + 1));
            for (String part : all.split("(?m)^(?=--- )", -1)) {
                Matcher heading = PART.matcher(part);
                if (heading.lookingAt() && heading.group(1).equals(kind)) {
                    String name = heading.group(2);
                    String header =
                            name.contains(".") ? "package " + name.substring(0, name.lastIndexOf('.')) + "; " : "";
                    save(
                            folder.resolve(name.replace('.', '/') + ".java"),
                            header + IMPORTS + part.substring(heading.end()).replaceAll("(?m)^(!|> ).*\n?", ""));
                }
            }
        }
    }

    @TempDir
    static Path folder;

    @TestFactory
    Stream<DynamicTest> sameAsUnderJavac() throws IOException {
        List<Case> cases = new ArrayList<>();
        for (Path file : Build.filesIn(CASES, ".txt")) {
            for (String text : Files.readString(file).split("(?m)^(?==== )", -1)) {
                cases.add(new Case(cases.size() + 1, text));
            }
        }
        assertThat(cases.size()).isGreaterThan(100);
        Path libraries = folder.resolve("libraries");
        for (String name : List.of("Log.java", "toy/Ticker.java", "toy/Toy.java")) {
            save(
                    libraries.resolve("dev/tactus/processor/cases").resolve(name),
                    Files.readString(SCENERY.resolve(name)));
        }
        for (Case each : cases) {
            each.write("library", libraries);
        }
        Build library = new Build(libraries, folder.resolve("libraries-out"));
        assertThat(library.javac(List.of("-proc:none"))).isEmpty();
        for (Case each : cases) {
            for (String name : each.arguments("without")) {
                Files.delete(library.classes().resolve(each.renamed(name).replace('.', '/') + ".class"));
            }
        }
        return cases.stream()
                .collect(Collectors.groupingBy(Case::build, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(batch ->
                        dynamicTest(batch.size() + " from: " + batch.get(0).name(), () -> compare(batch, library)));
    }

    private static void compare(List<Case> batch, Build library) throws IOException {
        Path home = Files.createTempDirectory(folder, "build");
        Path sources = home.resolve("src");
        for (Case each : batch) {
            each.write("file", sources);
        }
        Map<String, String> options = new TreeMap<>(Map.of("tactus.reports", "lock"));
        batch.get(0).arguments("options").stream()
                .map(option -> (option.substring("-A".length()) + "=").split("=", -1))
                .forEach(option -> options.put(option[0], option[1]));
        Build byJavac = new Build(sources, home.resolve("javac"), library);
        Build byKsp = new Build(sources, home.resolve("ksp"), library);
        List<String> flags = new ArrayList<>(List.of("-proc:only"));
        options.forEach((name, value) -> flags.add("-A" + name + "=" + value));

        List<Message> expected = new ArrayList<>(byJavac.javac(flags));
        if (batch.get(0).namesWhatIsMissing()) {
            // KSP has no error of its own for that.
            expected.add(new Message(expected.get(0).file(), 0, "[tactus:unresolved]"));
        }
        List<Message> actual = byKsp.ksp(options);

        assertWithMessage(
                        "%s",
                        actual.stream()
                                .filter(message ->
                                        !tags(expected, sources).containsAll(tags(List.of(message), sources)))
                                .toList())
                .that(tags(actual, sources))
                .containsExactlyElementsIn(tags(expected, sources));
        Map<String, String> wanted = written(byJavac.generated());
        Map<String, String> got =
                written(byKsp.generated().resolve("java"), byKsp.generated().resolve("resources"));
        assertThat(got.keySet()).containsExactlyElementsIn(wanted.keySet());
        assertAll(wanted.keySet().stream()
                .map(path -> () -> assertWithMessage(path).that(got.get(path)).isEqualTo(wanted.get(path))));
    }

    private static List<String> tags(List<Message> messages, Path sources) {
        return messages.stream()
                .flatMap(message ->
                        message.tag().stream().map(tag -> message.file().replace(sources.toString(), "") + " " + tag))
                .toList();
    }

    private static Map<String, String> written(Path... folders) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Path each : folders) {
            for (Path file : Files.exists(each) ? Build.filesIn(each, "") : List.<Path>of()) {
                if (file.toString().endsWith(".java") || file.toString().endsWith(".lock")) {
                    files.put(each.relativize(file).toString(), Files.readString(file));
                }
            }
        }
        return files;
    }

    private static void save(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
