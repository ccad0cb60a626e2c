package dev.tactus.examples.arena;

import dev.tactus.runtime.Workers;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Plays the same match on one thread and on all cores, and prints how they compare. */
public final class Main {
    private static final int FIGHTERS = 4096;
    private static final float WIDTH = 240;
    private static final int FRAMES = 900;

    private Main() {}

    public static void main(String[] args) throws URISyntaxException {
        try (Match serial = new Match(new World(FIGHTERS, WIDTH), Workers.serial());
                Match parallel = new Match(new World(FIGHTERS, WIDTH), Workers.ofCores())) {
            System.out.println("The order of a frame:");
            serial.dispatcher.plan().systems().forEach(system -> System.out.println("  " + system));

            // In turns, so that warming up and whatever else the machine is doing affect both alike.
            long[] serialNanos = new long[FRAMES];
            long[] parallelNanos = new long[FRAMES];
            for (int frame = 0; frame < FRAMES; frame++) {
                serialNanos[frame] = time(serial);
                parallelNanos[frame] = time(parallel);
            }

            System.out.printf(
                    Locale.ROOT,
                    "%n%,d fighters, %,d of them near the camera; the median of %d frames:%n",
                    FIGHTERS,
                    serial.arena.nearby().size(),
                    FRAMES);
            print("serial", serial, serialNanos);
            print("parallel", parallel, parallelNanos);
            System.out.printf("%nThe generated dispatcher:%n  %s%n", generatedSource());
        }
    }

    private static long time(Match match) {
        long start = System.nanoTime();
        match.playFrame();
        return System.nanoTime() - start;
    }

    private static void print(String name, Match match, long[] nanos) {
        Arrays.sort(nanos);
        int threads = match.arena.workers().threads();
        System.out.printf(
                Locale.ROOT,
                "  %-8s %3d %-7s %6.2f ms a frame   poses %016x%n",
                name,
                threads,
                threads == 1 ? "thread" : "threads",
                nanos[nanos.length / 2] / 1e6,
                match.arena.world().poseChecksum());
    }

    /** Maven puts generated sources beside the classes. */
    static Path generatedSource() throws URISyntaxException {
        Path classes = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        return classes.resolveSibling("generated-sources/annotations")
                .resolve(ArenaDispatcher.class.getName().replace('.', '/') + ".java");
    }
}
