package dev.tactus.benchmarks.run;

import dev.tactus.benchmarks.arena.PacedArena;
import dev.tactus.benchmarks.compile.Compilation;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.game.PacedGame;
import dev.tactus.benchmarks.startup.FirstFrame;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Turns;
import dev.tactus.benchmarks.suite.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Every comparison: those that JMH has compiled, and those that time themselves. */
final class Catalogue {
    private Catalogue() {}

    static List<Comparison> all() throws ReflectiveOperationException {
        List<Comparison> all = ofJmh();
        all.add(new Comparison("game", "68 systems, 60 Hz", List.of(MainFork.of(PacedGame.class))));
        for (String fighters : List.of("8", "64", "512", "4096")) {
            all.add(new Comparison(
                    "paced", grouped(fighters) + " fighters, 60 Hz", List.of(MainFork.of(PacedArena.class, fighters))));
        }
        all.add(new Comparison(
                "startup",
                "1,000 systems, cold JVM",
                Arrays.stream(Scheduler.values())
                        .map(way -> MainFork.of(FirstFrame.class, way.contender, way.className("Tiny1000"), "1000"))
                        .toList()));
        all.add(compiling("1000", Compilation.WITHOUT, Compilation.WITH, Compilation.COPIED));
        all.add(compiling("10000", Compilation.WITHOUT, Compilation.WITH));
        return all;
    }

    private static Comparison compiling(String systems, String... ways) {
        return new Comparison(
                "compile",
                "javac, " + grouped(systems) + " systems",
                Stream.of(ways)
                        .map(way -> MainFork.of(Compilation.class, way, systems))
                        .toList());
    }

    private static List<Comparison> ofJmh() throws ReflectiveOperationException {
        Map<String, List<BenchmarkListEntry>> byClass = new LinkedHashMap<>();
        for (BenchmarkListEntry entry : BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())) {
            byClass.computeIfAbsent(entry.getUserClassQName(), name -> new ArrayList<>())
                    .add(entry);
        }
        List<Comparison> comparisons = new ArrayList<>();
        for (List<BenchmarkListEntry> entries : byClass.values()) {
            Class<?> type = Class.forName(entries.get(0).getUserClassQName());
            String part = type.getPackageName().substring(type.getPackageName().lastIndexOf('.') + 1);
            Turns turns = type.getAnnotation(Turns.class);
            for (Map<String, String> params : combinations(entries.get(0))) {
                // Tactus runs right beside the baseline, since that ratio has to be the most exact.
                List<Fork> forks = entries.stream()
                        .map(entry -> new JmhFork(entry, params))
                        .sorted(Comparator.comparing((JmhFork fork) -> !isBaseline(type, fork.method()))
                                .thenComparing(fork -> !fork.method().startsWith("tactus")))
                        .<Fork>map(fork -> turns == null ? fork : new TurnsFork(fork, List.of(turns.value())))
                        .toList();
                comparisons.add(new Comparison(part, work(type, params), forks));
            }
        }
        return comparisons;
    }

    private static boolean isBaseline(Class<?> type, String method) {
        return Arrays.stream(type.getMethods())
                .anyMatch(found -> found.getName().equals(method) && found.isAnnotationPresent(Baseline.class));
    }

    private static List<Map<String, String>> combinations(BenchmarkListEntry entry) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, String[]> param :
                entry.getParams().orElse(Map.of()).entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> shorter : combinations) {
                for (String value : param.getValue()) {
                    Map<String, String> combination = new TreeMap<>(shorter);
                    combination.put(param.getKey(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    private static String work(Class<?> type, Map<String, String> params) {
        Work named = type.getAnnotation(Work.class);
        String work = named == null ? type.getSimpleName().replaceFirst("Benchmark$", "") : named.value();
        for (Map.Entry<String, String> param : params.entrySet()) {
            String place = "{" + param.getKey() + "}";
            String value = grouped(param.getValue());
            work = work.contains(place) ? work.replace(place, value) : work + ", " + param.getKey() + " " + value;
        }
        return work;
    }

    private static String grouped(String value) {
        return value.matches("\\d+") ? String.format(Locale.ROOT, "%,d", Long.parseLong(value)) : value;
    }
}
