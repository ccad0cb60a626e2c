package dev.tactus.benchmarks.page;

import java.util.Locale;
import java.util.Map;

/** What readers see in place of a benchmark method's name. */
final class Labels {
    private static final Map<String, String> NAMES = Map.of(
            "ashley", "Ashley",
            "artemis", "artemis-odb",
            "fleks", "Fleks",
            "guava", "Guava EventBus",
            "libgdx", "libGDX MessageDispatcher",
            "forkJoin", "ForkJoinPool",
            "forkJoinInvoke", "ForkJoinPool.invoke");

    private Labels() {}

    static String of(String contender) {
        String words = contender.replaceAll("(\\p{Upper})", " $1").toLowerCase(Locale.ROOT);
        return NAMES.getOrDefault(contender, words.replace("tactus", "Tactus"));
    }
}
