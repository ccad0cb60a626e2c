package dev.tactus.benchmarks.arena;

import dev.tactus.benchmarks.contenders.Partner;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.examples.arena.Poses;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;

/** Computing and committing every fighter's pose. */
public final class Match implements AutoCloseable {
    /** So short that the poses never settle, which would change the work as the benchmark went on. */
    private static final double DT = 1e-8;

    final Posing posing;
    private final double dt;
    private final PosingDispatcher dispatcher;
    private final FrameTime time;
    private final Partner partner;

    Match(int fighters, double dt) {
        this.dt = dt;
        posing = Posing.midMatch(fighters, Workers.ofCores());
        dispatcher = new PosingDispatcher(posing);
        dispatcher.beginFrame(dt);
        time = dispatcher.time();
        partner = new Partner(() -> posing.compute(fighters / 2, fighters, time));
    }

    public static Comparison<Match> comparison(int fighters, Tempo tempo) {
        return Comparison.of(
                        fighters + " fighters" + (tempo == Tempo.HOT ? "" : " at 60 Hz"),
                        tempo,
                        () -> new Match(fighters, DT))
                .with("plain loop", Match::plainLoop)
                .with("Tactus", match -> match.dispatcher.frame(match.dt))
                .with("parallel stream", Match::parallelStream)
                .with("two plain threads", Match::twoPlainThreads, match -> match.partner.dismiss());
    }

    private void plainLoop() {
        posing.compute(0, posing.nearby().size(), time);
        posing.commit();
    }

    private void parallelStream() {
        posing.nearby().parallelStream()
                .forEach(fighter -> Poses.compute(fighter, posing.world(), posing.camera(), time));
        posing.commit();
    }

    private void twoPlainThreads() {
        partner.begin();
        posing.compute(0, posing.nearby().size() / 2, time);
        partner.await();
        posing.commit();
    }

    @Override
    public void close() {
        partner.dismiss();
        dispatcher.close();
        posing.workers().close();
    }
}
