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

    private Compilation(Project project) {
        try {
            folder = Files.createTempDirectory("tactus-javac");
            Files.write(folder.resolve("sources"), project.write(folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Comparison<Compilation> comparison(int files) {
        return comparison(Project.files(files));
    }

    public static Comparison<Compilation> chain(int systems) {
        return comparison(Project.chain(systems));
    }

    /** The copier comes after Tactus, whose dispatcher it copies. */
    private static Comparison<Compilation> comparison(Project sources) {
        return Comparison.of("javac on " + sources.title(), Tempo.ONCE, () -> new Compilation(sources))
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
