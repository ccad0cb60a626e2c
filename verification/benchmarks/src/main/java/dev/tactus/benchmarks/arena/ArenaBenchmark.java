package dev.tactus.benchmarks.arena;

import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.examples.arena.Poses;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Computing and committing every fighter's pose, with frames back to back. */
@Work("{fighters} fighters, hot")
public class ArenaBenchmark {
    @Benchmark
    @Baseline
    public void serial(Match match) {
        match.posing.compute(0, match.fighters, match.time);
        match.posing.commit();
    }

    @Benchmark
    public void tactus(Match match) {
        match.dispatcher.frame(match.dt);
    }

    @Benchmark
    public void tactusWithNoSection(Match match) {
        match.withNoSection.frame(match.dt);
    }

    @Benchmark
    public void twoPlainThreads(Match match, SecondThread second) {
        second.partner.begin();
        match.posing.compute(0, match.fighters / 2, match.time);
        second.partner.await();
        match.posing.commit();
    }

    @Benchmark
    public void parallelStream(Match match) {
        Posing posing = match.posing;
        posing.nearby().parallelStream()
                .forEach(fighter -> Poses.compute(fighter, posing.world(), posing.camera(), match.time));
        posing.commit();
    }

    /** On the common pool, in which the caller takes part as it does in {@link Workers}. */
    @Benchmark
    public void forkJoin(Match match) {
        int leaves = 4 * (ForkJoinPool.getCommonPoolParallelism() + 1);
        new Halves(match, 0, match.fighters, Math.max(1, match.fighters / leaves)).invoke();
        match.posing.commit();
    }

    @State(Scope.Thread)
    public static class Match {
        @Param({"8", "64", "512", "4096"})
        public int fighters;

        /** So short that the poses never settle, which would change the work as the benchmark went on. */
        double dt = 1e-8;

        Posing posing;
        PosingDispatcher dispatcher;
        SerialPosingDispatcher withNoSection;
        FrameTime time;

        @Setup
        public void setUp() {
            posing = Posing.midMatch(fighters, Workers.ofCores());
            dispatcher = new PosingDispatcher(posing);
            withNoSection =
                    new SerialPosingDispatcher(new SerialPosing(posing.world(), posing.camera(), posing.nearby()));
            dispatcher.beginFrame(dt);
            time = dispatcher.time();
        }

        @TearDown
        public void tearDown() {
            dispatcher.close();
            posing.workers().close();
        }
    }

    @State(Scope.Thread)
    public static class SecondThread {
        Partner partner;

        @Setup
        public void setUp(Match match) {
            partner = new Partner(() -> match.posing.compute(match.fighters / 2, match.fighters, match.time));
        }

        @TearDown
        public void tearDown() {
            partner.close();
        }
    }

    @SuppressWarnings("serial")
    private static final class Halves extends RecursiveAction {
        private final Match match;
        private final int from;
        private final int to;
        private final int leaf;

        Halves(Match match, int from, int to, int leaf) {
            this.match = match;
            this.from = from;
            this.to = to;
            this.leaf = leaf;
        }

        @Override
        protected void compute() {
            if (to - from <= leaf) {
                match.posing.compute(from, to, match.time);
            } else {
                int middle = (from + to) >>> 1;
                invokeAll(new Halves(match, from, middle, leaf), new Halves(match, middle, to, leaf));
            }
        }
    }
}
