package dev.tactus.benchmarks.compile;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Dispatcher;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole runs of the {@code javac} command on a {@link Project}. */
public final class Compilation implements AutoCloseable {
    private final Path folder;

    private Compilation(int systems) {
        try {
            folder = Files.createTempDirectory("tactus-javac");
            Files.write(folder.resolve("sources"), Project.write(folder, systems));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The copier comes after Tactus, whose dispatcher it copies. */
    public static Comparison<Compilation> comparison(int systems) {
        return Comparison.of("javac on " + systems + " files", Tempo.ONCE, () -> new Compilation(systems))
                .with("javac alone", project -> project.javac("alone", List.of("-proc:none")))
                .with(
                        "Tactus",
                        project -> project.process(Copier.FINISHED, "dev.tactus.processor.javac.TactusProcessor"))
                .with("finished dispatcher copied", project -> project.process("copied", Copier.class.getName()));
    }

    private void process(String output, String processor) {
        javac(output, List.of("-processorpath", System.getProperty("java.class.path"), "-processor", processor));
        if (!Files.exists(folder.resolve(output).resolve("game/GameDispatcher.class"))) {
            throw new IllegalStateException(processor + " wrote no dispatcher.");
        }
    }

    private void javac(String output, List<String> options) {
        try {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                    "-d",
                    output,
                    "-classpath",
                    home(Schedule.class) + File.pathSeparator + home(Dispatcher.class),
                    "@sources"));
            command.addAll(options);
            int status = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .inheritIO()
                    .start()
                    .waitFor();
            if (status != 0) {
                throw new IllegalStateException("javac ended with the status " + status);
            }
        } catch (IOException | InterruptedException | URISyntaxException e) {
            throw new IllegalStateException("javac did not run.", e);
        }
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
