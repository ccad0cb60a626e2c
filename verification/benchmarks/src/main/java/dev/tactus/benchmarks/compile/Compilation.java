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

    public static final String COPIED = "finishedDispatcherCopied";

    private static final String TACTUS = "dev.tactus.processor.javac.TactusProcessor";

    private Compilation() {}

    /** Takes one of the three ways, and the number of systems. */
    public static void main(String[] args) throws IOException, InterruptedException, URISyntaxException {
        Path folder = Files.createTempDirectory("tactus-javac");
        try {
            Files.write(folder.resolve("sources"), Project.write(folder, Integer.parseInt(args[1])));
            long nanos = switch (args[0]) {
                case WITH -> javac(folder, "classes", processor(TACTUS));
                case COPIED -> {
                    javac(folder, Copier.FINISHED, processor(TACTUS));
                    yield javac(folder, "classes", processor(Copier.class.getName()));
                }
                default -> javac(folder, "classes", List.of("-proc:none"));
            };
            if (Files.exists(folder.resolve("classes/game/GameDispatcher.class")) == args[0].equals(WITHOUT)) {
                throw new IllegalStateException("javac did not build what it should have.");
            }
            System.out.println(new Sample(args[0], nanos, Double.NaN).toLine());
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static List<String> processor(String name) {
        return List.of("-processorpath", System.getProperty("java.class.path"), "-processor", name);
    }

    /** Returns the nanoseconds that it took. */
    private static long javac(Path folder, String output, List<String> options)
            throws IOException, InterruptedException, URISyntaxException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-d",
                output,
                "-classpath",
                home(Schedule.class) + File.pathSeparator + home(Dispatcher.class),
                "@sources"));
        command.addAll(options);
        ProcessBuilder javac =
                new ProcessBuilder(command).directory(folder.toFile()).inheritIO();
        long start = System.nanoTime();
        int status = javac.start().waitFor();
        long nanos = System.nanoTime() - start;
        if (status != 0) {
            throw new IllegalStateException("javac ended with the status " + status);
        }
        return nanos;
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
