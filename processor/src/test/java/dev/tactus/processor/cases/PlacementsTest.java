package dev.tactus.processor.cases;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tactus.processor.Fixtures;
import dev.tactus.processor.declare.Annotations;
import java.io.IOException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Crosses every annotation with every place where Java lets it stand. Each pair is a package of one compilation, and
 * must differ from the same program without the annotation: in its plan, or in its messages.
 */
final class PlacementsTest {
    private static final List<String> ANNOTATIONS = List.of(
            "@Phase(Draw.class)",
            "@RunOn(Kit.Ping.class)",
            "@OnEnter(Kit.Menu.class)",
            "@OnExit(Kit.Menu.class)",
            "@After(Kit.Other.class)",
            "@Before(Kit.Other.class)",
            "@Priority(5)",
            "@Pausable",
            "@FixedStep(hz = 7)",
            "@Every(frames = 2)",
            "@Budget(members = 2)",
            "@Toggle",
            "@InState(Kit.Menu.class)",
            "@RunIf(Kit.Weather.class)",
            "@SkipIf(Kit.Weather.class)",
            "@Parallel",
            "@Synchronize",
            "@Overlapped",
            "@Schedule(Kit.Other.class)",
            "@SystemBundle(Extra.class)",
            "@Chain",
            "@EntryMethod(\"other\")",
            "@Pipeline(Kit.Inner.class)",
            "@States(Kit.Menu.class)",
            "@Around(Update.class)",
            "@From(\"none\")",
            "@ForEach",
            "@Writes",
            "@Shared",
            "@SerialOnly");

    /** What stands for {@code $} in a root, so that a mark on {@code Probe} has a race to decide. */
    private static final String RACE =
            "@Parallel static void a(@Writes Probe p) {} @Parallel static void b(Probe p) {}";

    /** A program of two files, in which {@code §} is where the annotation goes. */
    private record Place(ElementType kind, boolean inJar, String name, String root, String probe) {}

    private record Trial(Place place, String annotation, boolean hasRace) {
        Trial without() {
            return new Trial(place, "", hasRace);
        }

        String fill(String text) {
            boolean marksType = place.kind() == ElementType.TYPE;
            String race = (marksType ? "final Probe probe = null; " : "") + RACE;
            return "import kit.Kit; " + text.replace("§", annotation).replace("$", hasRace ? race : "");
        }

        @Override
        public String toString() {
            return annotation + " on " + place.name();
        }
    }

    @Test
    void everyAnnotationIsTried() {
        assertThat(ANNOTATIONS.stream().map(PlacementsTest::classOf).collect(toSet()))
                .containsExactlyElementsIn(Annotations.names().stream()
                        .filter(name -> !name.endsWith(".List"))
                        .toList());
    }

    @Test
    void inSourceEachChangesThePlanOrGetsAMessage() throws Exception {
        assertThat(silent(false)).isEmpty();
    }

    @Test
    void inAJarEachChangesThePlanOrGetsAMessage() throws Exception {
        assertThat(silent(true)).isEmpty();
    }

    private static List<String> silent(boolean fromJar) throws Exception {
        Map<Trial, String> packages = new LinkedHashMap<>();
        for (Place place : places()) {
            for (String annotation : ANNOTATIONS) {
                if ((place.inJar() || !fromJar)
                        && canStand(annotation, place)
                        && !isReadElsewhere(annotation, place, fromJar)) {
                    Trial trial = new Trial(place, annotation, annotation.matches("@Shared|@SerialOnly"));
                    Stream.of(trial, trial.without())
                            .forEach(each -> packages.putIfAbsent(each, "trial" + packages.size() + "x"));
                }
            }
        }
        Map<String, String> library = new LinkedHashMap<>(Map.of("kit.Kit", Fixtures.read("placements/Kit.java")));
        Map<String, String> game = new LinkedHashMap<>();
        packages.forEach((trial, name) -> {
            game.put(name + ".Game", trial.fill(trial.place().root()));
            (fromJar ? library : game)
                    .put(
                            name + ".Probe",
                            trial.fill(trial.place().probe()) + " interface Extra { static void update() {} }");
        });
        try (Javac javac = new Javac()) {
            assertThat(javac.compile(library, List.of("-proc:none", "-Xlint:none")).stream()
                            .filter(Message::isError)
                            .toList())
                    .isEmpty();
            List<Message> messages = javac.compile(
                    game,
                    List.of(
                            "-proc:only",
                            "-Xlint:-processing",
                            "-Atactus.reports=json",
                            "-Xmaxerrs",
                            "9999",
                            "-Xmaxwarns",
                            "9999"));
            assertThat(messages.stream()
                            .filter(message -> !message.text().startsWith("[tactus:")
                                    || message.text().startsWith("[tactus:internal]"))
                            .toList())
                    .isEmpty();
            List<String> silent = new ArrayList<>();
            for (Trial trial : packages.keySet()) {
                if (!trial.annotation().isEmpty()
                        && outcome(packages.get(trial), messages, javac)
                                .equals(outcome(packages.get(trial.without()), messages, javac))) {
                    silent.add(trial.toString());
                }
            }
            return silent;
        }
    }

    /** The pairs that have an effect which one small schedule cannot show. */
    private static boolean isReadElsewhere(String annotation, Place place, boolean fromJar) {
        return switch (annotation.replaceAll("\\(.*", "")) {
            // A root in a jar got its dispatcher when the jar was built.
            case "@Schedule" -> fromJar;
            // A library may offer a bundle that a game does not list.
            case "@SystemBundle" -> fromJar && !place.root().contains("{Probe.class");
            // The race check at run time reads it.
            case "@Shared" -> place.name().matches(".*(anonymous class|enum constant)");
            // It says what holds for a root anyway.
            case "@SerialOnly" -> place.name().equals("a root without systems");
            // These run serially, so only the rules about other systems read it.
            case "@Writes" -> place.name().matches(".*(condition|wrapper)");
            default -> false;
        };
    }

    private static String outcome(String name, List<Message> messages, Javac javac) throws IOException {
        StringBuilder text = new StringBuilder(messages.stream()
                .filter(message -> message.file().startsWith(name + "."))
                .map(Message::text)
                .sorted()
                .collect(joining()));
        try (Stream<Path> files = Files.list(javac.sourceOutput().resolve(name))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                // A fingerprint digests the package's name.
                text.append(Files.readString(file).replaceAll("\"[0-9a-f]{16}\"", ""));
            }
        }
        return text.toString().replace(name, "");
    }

    private static boolean canStand(String annotation, Place place) throws ClassNotFoundException {
        String name = annotation.replaceAll("\\(.*", "");
        String beside =
                (place.root().contains("§") ? place.root() : place.probe()).replaceAll("(class|interface) .*", "");
        return List.of(Class.forName(classOf(annotation))
                                .getAnnotation(Target.class)
                                .value())
                        .contains(place.kind())
                && !(place.kind() == ElementType.TYPE && beside.contains(name + "("));
    }

    private static String classOf(String annotation) {
        return "dev.tactus." + annotation.replaceAll("@|\\(.*", "");
    }

    private static List<Place> places() {
        return Stream.of(Fixtures.read("placements/places.txt").split("(?m)^=== "))
                .skip(1)
                .map(text -> {
                    List<String> lines = text.lines().toList();
                    List<String> head = List.of(lines.get(0).split(" ", 3));
                    return new Place(
                            ElementType.valueOf(head.get(0)),
                            head.get(1).equals("jar"),
                            head.get(2),
                            lines.get(1),
                            lines.get(2));
                })
                .toList();
    }
}
