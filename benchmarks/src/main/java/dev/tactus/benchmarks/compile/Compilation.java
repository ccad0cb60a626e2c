package dev.tactus.benchmarks.compile;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Sample;
import dev.tactus.runtime.Dispatcher;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times one whole run of the {@code javac} command on a {@link Project}. */
public final class Compilation {
    public static final String WITHOUT = "javacAlone";
    public static final String WITH = "tactus";

    private Compilation() {}

    /** Takes {@link #WITH} or {@link #WITHOUT}, and the number of systems. */
    public static void main(String[] args) throws IOException, InterruptedException, URISyntaxException {
        boolean processed = args[0].equals(WITH);
        Path folder = Files.createTempDirectory("tactus-javac");
        try {
            Files.write(folder.resolve("sources"), Project.write(folder, Integer.parseInt(args[1])));
            ProcessBuilder javac = new ProcessBuilder(command(processed))
                    .directory(folder.toFile())
                    .inheritIO();

            long start = System.nanoTime();
            int status = javac.start().waitFor();
            long nanos = System.nanoTime() - start;

            if (status != 0 || Files.exists(folder.resolve("classes/game/GameDispatcher.class")) != processed) {
                throw new IllegalStateException("javac did not build what it should have. Its status was " + status);
            }
            System.out.println(new Sample(args[0], nanos, Double.NaN).toLine());
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static List<String> command(boolean processed) throws URISyntaxException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-d",
                "classes",
                "-classpath",
                home(Schedule.class) + File.pathSeparator + home(Dispatcher.class),
                "@sources"));
        command.addAll(
                processed
                        ? List.of(
                                "-processorpath",
                                System.getProperty("java.class.path"),
                                "-processor",
                                "dev.tactus.processor.TactusProcessor")
                        : List.of("-proc:none"));
        return command;
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
