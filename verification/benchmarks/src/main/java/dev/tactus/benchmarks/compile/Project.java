package dev.tactus.benchmarks.compile;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The sources of a game. {@code annotations} gives those of each system, by its number. */
record Project(String title, int systems, int perFile, IntFunction<String> annotations) {
    private static final List<String> PHASES =
            List.of("UserInput", "PreRender", "Draw", "Receive", "PreSimulation", "Physics", "Update", "Send");

    private static final String ROOT = """
            package game;

            @dev.tactus.Schedule
            public record Game(World world) {}
            """;

    private static final String WORLD = """
            package game;

            public final class World {
                final float[] positions = new float[64];
                final float[] speeds = new float[64];
            }
            """;

    private static final String SYSTEM = """
                %s
                static void %s(World world, float dt) {
                    for (int i = 0; i < world.positions.length; i++) {
                        world.positions[i] += Math.min(world.speeds[i], 10) * dt;
                    }
                }
            """;

    /** A small file for each system, spread over eight phases, with a constraint on every third. */
    static Project files(int systems) {
        return new Project(systems + " files", systems, 1, i -> {
            int neighbour = i + PHASES.size();
            String after = i % 3 == 0 && neighbour < systems ? "@dev.tactus.After(System" + neighbour + ".class)" : "";
            return "@dev.tactus.Phase(dev.tactus.phases.%s.class) %s".formatted(PHASES.get(i % PHASES.size()), after);
        });
    }

    /** A hundred systems to a file, each of which runs after the next. */
    static Project chain(int systems) {
        int perFile = 100;
        return new Project(
                "a chain of " + systems,
                systems,
                perFile,
                i -> i == systems - 1
                        ? "@dev.tactus.Phase(dev.tactus.phases.Update.class)"
                        : "@dev.tactus.After(value = System%d.class, method = \"move%d\")"
                                .formatted((i + 1) / perFile, (i + 1) % perFile));
    }

    /** Writes the sources into a folder, and returns their names. */
    List<String> write(Path folder) throws IOException {
        List<String> files = new ArrayList<>();
        files.add(write(folder, "Game", ROOT));
        files.add(write(folder, "World", WORLD));
        for (int first = 0; first < systems; first += perFile) {
            String type = "System" + first / perFile;
            String methods = IntStream.range(first, Math.min(first + perFile, systems))
                    .mapToObj(i -> SYSTEM.formatted(annotations.apply(i), "move" + i % perFile))
                    .collect(joining("\n"));
            files.add(write(folder, type, "package game;\n\nfinal class " + type + " {\n" + methods + "}\n"));
        }
        return files;
    }

    private static String write(Path folder, String type, String source) throws IOException {
        Files.writeString(folder.resolve(type + ".java"), source);
        return type + ".java";
    }
}
