package dev.tactus.race;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the tools of the JDK that runs the tests. */
final class Jdk {
    static final Path AGENT = Path.of(System.getProperty("agent"));

    /** That of the tests, without the agent's classes. */
    private static final String CLASS_PATH = Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .filter(entry -> !Path.of(entry).equals(AGENT.resolveSibling("classes")))
            .collect(joining(File.pathSeparator));

    private Jdk() {}

    /** How a process ended, and what it wrote to both streams. */
    record Outcome(int status, String output) {}

    /** Compiles the sources, by their classes' names, into the folder. */
    static void compile(Path folder, Map<String, String> sources) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("-J-XX:TieredStopAtLevel=1", "-proc:none", "-cp", CLASS_PATH, "-d", "."));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue());
            command.add(source.getKey() + ".java");
        }
        Outcome outcome = run(folder, "javac", command);
        assertWithMessage(outcome.output()).that(outcome.status()).isEqualTo(0);
    }

    static URLClassLoader loaderOf(Path folder) throws IOException {
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Jdk.class.getClassLoader());
    }

    /** Runs java with what is in the folder ahead of the tests' class path. */
    static Outcome java(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-cp", folder + File.pathSeparator + CLASS_PATH));
        command.addAll(List.of(arguments));
        return run(folder, "java", command);
    }

    private static Outcome run(Path folder, String tool, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", tool).toString());
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), output);
    }
}
