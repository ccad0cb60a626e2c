package dev.tactus.benchmarks.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Runs each workload in JVMs with and without the agent, in turns, and prints the medians. */
public final class RaceCheckCost {
    private RaceCheckCost() {}

    /** Takes the agent's jar and the number of rounds. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<List<String>> sides = List.of(List.of(), List.of("-javaagent:" + args[0]));
        int rounds = Integer.parseInt(args[1]);
        for (Workload workload : Workload.values()) {
            double[][] nanos = new double[2][rounds];
            for (int run = 0; run < 2 * rounds; run++) {
                nanos[run % 2][run / 2] = Double.parseDouble(fork(sides.get(run % 2), workload.name()));
            }
            double plain = median(nanos[0]);
            double checked = median(nanos[1]);
            System.out.printf(
                    Locale.ROOT,
                    "%-34s %9.1f us plain %9.1f us checked %6.2f x%n",
                    workload.title,
                    plain / 1e3,
                    checked / 1e3,
                    checked / plain);
        }
        double[][] nanos = new double[2][rounds];
        for (int run = 0; run < 2 * rounds; run++) {
            long start = System.nanoTime();
            fork(sides.get(run % 2));
            nanos[run % 2][run / 2] = (double) (System.nanoTime() - start);
        }
        System.out.printf(
                Locale.ROOT,
                "%-34s %9.2f s  plain %9.2f s  checked%n",
                "start-up and the arena's first frame",
                median(nanos[0]) / 1e9,
                median(nanos[1]) / 1e9);
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    private static String fork(List<String> options, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(options);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-classpath", System.getProperty("java.class.path"), Workload.class.getName()));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed. " + output);
        }
        return output;
    }
}
