import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the systems of the dispatch benchmark: for each size, one source file with that many distinct classes for
 * each contender, all with the same one-line body. The build runs it with a folder and a list like {@code 10,100}.
 */
public final class GenerateSystems {
    /** HotSpot does not compile a huge method, so someone who wrote the calls by hand would split them up too. */
    private static final int CALLS_A_METHOD = 50;

    private static final String FILE =
            """
            package dev.tactus.benchmarks.dispatch;

            import com.artemis.BaseSystem;
            import com.badlogic.ashley.core.EntitySystem;
            import dev.tactus.Schedule;
            import dev.tactus.runtime.Dispatcher;
            import java.util.ArrayList;
            import java.util.List;

            @javax.annotation.processing.Generated("GenerateSystems")
            final class Systems$SIZE implements Systems {
                @Schedule({$LIST})
                record Game(Counters counters) {}

                @Override
                public Dispatcher tactus(Counters counters) {
                    return new Systems$SIZE_GameDispatcher(new Game(counters));
                }

                @Override
                public Updatable byHand(Counters counters) {
                    return new ByHand(counters);
                }
            $FACTORIES
                static final class ByHand implements Updatable {
                    private final Counters counters;

                    ByHand(Counters counters) {
                        this.counters = counters;
                    }

                    @Override
                    public void update(float dt) {
            $PART_CALLS        }
            $PARTS    }
            $CLASSES}
            """;

    private static final String FACTORY =
            """

                @Override
                public List<%1$s> %2$s(Counters counters) {
                    List<%1$s> systems = new ArrayList<>();
            %3$s        return systems;
                }
            """;

    private static final String CLASSES =
            """

                static final class Plain# {
                    static void run(Counters counters, float dt) { counters.values[#] += dt; }
                }

                static final class Looped# implements Updatable {
                    private final Counters counters;
                    Looped#(Counters counters) { this.counters = counters; }
                    @Override public void update(float dt) { counters.values[#] += dt; }
                }

                static final class Ashley# extends EntitySystem {
                    private final Counters counters;
                    Ashley#(Counters counters) { this.counters = counters; }
                    @Override public void update(float dt) { counters.values[#] += dt; }
                }

                static final class Artemis# extends BaseSystem {
                    private final Counters counters;
                    Artemis#(Counters counters) { this.counters = counters; }
                    @Override protected void processSystem() { counters.values[#] += world.delta; }
                }
            """;

    private GenerateSystems() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0], "dev/tactus/benchmarks/dispatch"));
        List<String> sizes = List.of(args[1].split(","));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (!sizes.contains(file.getFileName().toString().replaceAll("\\D", ""))) {
                    Files.delete(file);
                }
            }
        }
        for (String size : sizes) {
            Path file = folder.resolve("Systems" + size + ".java");
            String source = source(Integer.parseInt(size));
            // An untouched file spares the next build a compilation.
            if (!Files.exists(file) || !Files.readString(file).equals(source)) {
                Files.writeString(file, source);
            }
        }
    }

    private static String source(int size) {
        int parts = Math.floorDiv(size - 1, CALLS_A_METHOD) + 1;
        return FILE.replace("$SIZE", Integer.toString(size))
                .replace("$LIST", each(0, size, i -> "\n        Systems" + size + ".Plain" + i + ".class,"))
                .replace("$FACTORIES", factory("Updatable", "looped", "Looped", size)
                        + factory("EntitySystem", "ashley", "Ashley", size)
                        + factory("BaseSystem", "artemis", "Artemis", size))
                .replace("$PART_CALLS", each(0, parts, part -> "            part" + part + "(dt);\n"))
                .replace("$PARTS", each(0, parts, part -> part(part, size)))
                .replace("$CLASSES", each(0, size, i -> CLASSES.replace("#", Integer.toString(i))));
    }

    private static String factory(String type, String method, String prefix, int size) {
        return FACTORY.formatted(type, method, each(0, size, i -> "        systems.add(new " + prefix + i + "(counters));\n"));
    }

    private static String part(int part, int size) {
        int from = part * CALLS_A_METHOD;
        int to = Math.min(size, from + CALLS_A_METHOD);
        return "\n        private void part" + part + "(float dt) {\n"
                + each(from, to, i -> "            Plain" + i + ".run(counters, dt);\n")
                + "        }\n";
    }

    private static String each(int from, int to, IntFunction<String> text) {
        return IntStream.range(from, to).mapToObj(text).collect(Collectors.joining());
    }
}
