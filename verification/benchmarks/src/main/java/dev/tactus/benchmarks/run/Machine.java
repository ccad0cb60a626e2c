package dev.tactus.benchmarks.run;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The hardware, and how much of its time a hypervisor has given to others. Only Linux tells either. */
final class Machine {
    /** In /proc/stat, stolen time is the last of the columns that add up to all time. */
    private static final int STOLEN = 8;

    private long stolen;
    private long total;

    /** Counts the CPU time from here to {@link #end}. */
    void begin() throws IOException {
        count(-1);
    }

    void end() throws IOException {
        count(1);
    }

    private void count(int sign) throws IOException {
        Optional<String> line = firstLine("/proc/stat", "cpu ");
        if (line.isPresent()) {
            List<String> columns = Splitter.on(' ').omitEmptyStrings().splitToList(line.get());
            stolen += sign * Long.parseLong(columns.get(STOLEN));
            total += sign
                    * columns.subList(1, STOLEN + 1).stream()
                            .mapToLong(Long::parseLong)
                            .sum();
        }
    }

    String describe() throws IOException {
        return String.format(
                Locale.ROOT,
                "%d cores of %s; %s, Java %s; %s",
                Runtime.getRuntime().availableProcessors(),
                firstLine("/proc/cpuinfo", "model name")
                        .map(line -> line.substring(line.indexOf(':') + 1)
                                .replace("(R)", "")
                                .strip())
                        .orElse(System.getProperty("os.arch")),
                System.getProperty("os.name"),
                System.getProperty("java.version"),
                total == 0
                        ? "stolen CPU time unknown"
                        : String.format(Locale.ROOT, "%.1f%% of CPU time stolen", 100.0 * stolen / total));
    }

    private static Optional<String> firstLine(String file, String start) throws IOException {
        Path path = Path.of(file);
        return Files.isReadable(path)
                ? Files.readAllLines(path).stream()
                        .filter(line -> line.startsWith(start))
                        .findFirst()
                : Optional.empty();
    }
}
