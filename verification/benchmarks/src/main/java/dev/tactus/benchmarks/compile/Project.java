package dev.tactus.benchmarks.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sources of a game: a small file for each system, spread over eight phases, with a constraint on every third. */
final class Project {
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
            package game;

            final class System%d {
                @dev.tactus.Phase(dev.tactus.phases.%s.class) %s
                static void move(World world, float dt) {
                    for (int i = 0; i < world.positions.length; i++) {
                        world.positions[i] += Math.min(world.speeds[i], 10) * dt;
                    }
                }
            }
            """;

    private Project() {}

    /** Writes the sources into a folder, and returns their names. */
    static List<String> write(Path folder, int systems) throws IOException {
        List<String> files = new ArrayList<>();
        files.add(write(folder, "Game", ROOT));
        files.add(write(folder, "World", WORLD));
        for (int i = 0; i < systems; i++) {
            int neighbour = i + PHASES.size();
            String after = i % 3 == 0 && neighbour < systems ? "@dev.tactus.After(System" + neighbour + ".class)" : "";
            files.add(write(folder, "System" + i, SYSTEM.formatted(i, PHASES.get(i % PHASES.size()), after)));
        }
        return files;
    }

    private static String write(Path folder, String type, String source) throws IOException {
        Files.writeString(folder.resolve(type + ".java"), source);
        return type + ".java";
    }
}
