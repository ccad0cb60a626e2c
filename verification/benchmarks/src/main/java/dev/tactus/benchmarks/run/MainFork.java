package dev.tactus.benchmarks.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.benchmarks.suite.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a main class that does its own timing, and prints its samples. */
record MainFork(Class<?> main, List<String> args) implements Fork {
    static Fork of(Class<?> main, String... args) {
        return new MainFork(main, List.of(args));
    }

    @Override
    public List<Sample> run() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-classpath",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(args);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(main.getSimpleName() + " " + args + " failed. " + output);
        }
        return output.lines().map(Sample::parse).toList();
    }
}
