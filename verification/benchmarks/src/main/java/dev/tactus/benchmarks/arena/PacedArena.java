package dev.tactus.benchmarks.arena;

import dev.tactus.benchmarks.suite.Paced;
import java.util.function.Consumer;

/** The frames of {@link ArenaBenchmark} at a real 60 Hz. */
public final class PacedArena {
    private PacedArena() {}

    /** Takes the number of fighters. */
    public static void main(String[] args) {
        // The JIT counts calls, and only frames this short add up to some minutes of play within the warm-up.
        play(8, Paced::warmUp);
        play(Integer.parseInt(args[0]), Paced::run);
    }

    private static void play(int fighters, Consumer<Paced> how) {
        ArenaBenchmark benchmark = new ArenaBenchmark();
        ArenaBenchmark.Match match = new ArenaBenchmark.Match();
        ArenaBenchmark.SecondThread second = new ArenaBenchmark.SecondThread();
        match.fighters = fighters;
        match.setUp();

        Paced paced = new Paced();
        paced.add("serial", () -> benchmark.serial(match));
        paced.add("tactus", () -> benchmark.tactus(match));
        paced.add("tactusWithNoSection", () -> benchmark.tactusWithNoSection(match));
        paced.add("forkJoin", () -> benchmark.forkJoin(match));
        paced.add("parallelStream", () -> benchmark.parallelStream(match));
        // The spinning thread lives only for its own turns, or it would take a core from the others.
        paced.add(
                "twoPlainThreads",
                () -> benchmark.twoPlainThreads(match, second),
                () -> second.setUp(match),
                second::tearDown);
        how.accept(paced);
        match.tearDown();
    }
}
