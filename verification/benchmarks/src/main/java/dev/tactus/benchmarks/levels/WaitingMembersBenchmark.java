package dev.tactus.benchmarks.levels;

import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.Iterator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame of 1,000 members at {@code HIGH}, alone and mixed in among a million at {@code LOW} that are not yet due. */
@Work("1,000 members among a million")
@State(Scope.Thread)
public class WaitingMembersBenchmark {
    /** Frames this short keep the clock moving, and yet never add up to the 120 s at which the million are due. */
    private static final double DT = 1e-7;

    /** Both populations hold these same ones, so that where the collector puts them favours neither. */
    private final List<Walker> near = Walker.crowd(1000);

    private final List<Walker> waiting = Walker.crowd(1_000_000);
    private final LandDispatcher alone = populate(0);
    private final LandDispatcher crowded = populate(1000);

    private LandDispatcher populate(int waitingForEachHigh) {
        Population<Walker> walkers = new Population<>();
        Iterator<Walker> low = waiting.iterator();
        for (Walker high : near) {
            walkers.add(high, ProcessingLevel.HIGH);
            for (int i = 0; i < waitingForEachHigh; i++) {
                walkers.add(low.next(), ProcessingLevel.LOW);
            }
        }
        return new LandDispatcher(new Land(walkers));
    }

    @Setup
    public void settleHeap() {
        System.gc();
    }

    @Benchmark
    @Baseline
    public void alone() {
        alone.frame(DT);
    }

    @Benchmark
    public void tactus() {
        crowded.frame(DT);
    }

    @TearDown
    public void checkThatNoneCameDue() {
        if (waiting.get(0).x != 0) {
            throw new IllegalStateException("The waiting members came due. Measure for less time.");
        }
    }
}
