package dev.tactus.benchmarks.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One benchmark method, with one value for each of its parameters. */
record Contender(String className, String method, Map<String, String> params, boolean baseline) {

    /** Those that the options select, with the contenders of each comparison side by side. */
    static List<Contender> selectedBy(Options options) throws ClassNotFoundException {
        List<String> includes = options.getIncludes().isEmpty() ? List.of(".*") : options.getIncludes();
        Set<BenchmarkListEntry> entries = BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                        includes,
                        options.getExcludes());
        Map<String, List<Contender>> comparisons = new LinkedHashMap<>();
        for (BenchmarkListEntry entry : entries) {
            String className = entry.getUserClassQName();
            String method = entry.getUsername().substring(className.length() + 1);
            boolean baseline = Arrays.stream(Class.forName(className).getMethods())
                    .anyMatch(found -> found.getName().equals(method) && found.isAnnotationPresent(Baseline.class));
            for (Map<String, String> params : combinations(entry, options)) {
                Contender contender = new Contender(className, method, params, baseline);
                List<Contender> rivals = comparisons.computeIfAbsent(contender.comparison(), key -> new ArrayList<>());
                rivals.add(baseline ? 0 : rivals.size(), contender);
            }
        }
        return comparisons.values().stream().flatMap(List::stream).toList();
    }

    private static List<Map<String, String>> combinations(BenchmarkListEntry entry, Options options) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, String[]> param :
                entry.getParams().orElse(Map.of()).entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> shorter : combinations) {
                for (String value : options.getParameter(param.getKey()).orElse(List.of(param.getValue()))) {
                    Map<String, String> combination = new TreeMap<>(shorter);
                    combination.put(param.getKey(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    /** Names the work, which all the contenders of a comparison share. */
    String comparison() {
        StringJoiner name = new StringJoiner(", ");
        name.add(className.substring(className.lastIndexOf('.') + 1).replaceFirst("Benchmark$", ""));
        params.forEach((key, value) -> name.add(key + " = " + value));
        return name.toString();
    }
}
