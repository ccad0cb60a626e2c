package dev.tactus.benchmarks.dispatch;

import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import java.util.Arrays;

/** The same distinct systems, of one line each, under each scheduler. */
public final class Games {
    private final Updatable[] games;
    private float dt = 0.0166f;

    private Games(Updatable... games) {
        this.games = games;
    }

    public static Comparison<Games> tiny(int systems) {
        return againstPeers(systems + " systems", Tempo.HOT, "Tiny", systems);
    }

    /** The proportions of riiablo: 24 systems always run, 36 are off, 4 have a condition and 4 a fixed step. */
    public static Comparison<Games> mixed(Tempo tempo) {
        return againstPeers("68 mixed systems" + (tempo == Tempo.HOT ? "" : " at 60 Hz"), tempo, "Mixed", 68);
    }

    /** By hand, a toggle is a boolean field. */
    public static Comparison<Games> toggled(int systems) {
        return Comparison.of(
                        systems + " toggled systems",
                        Tempo.HOT,
                        () -> new Games(
                                Scheduler.BY_HAND.build("Toggled", systems),
                                Scheduler.TACTUS.build("Toggled", systems)))
                .with("by hand", all -> all.games[0].update(all.nextDt()))
                .with("Tactus", all -> all.games[1].update(all.nextDt()));
    }

    public static Comparison<Games> instrumented(int systems) {
        return Comparison.of(
                        systems + " instrumented systems",
                        Tempo.HOT,
                        () -> new Games(
                                Scheduler.TACTUS.build("Tiny", systems), Scheduler.TACTUS.build("Hooked", systems)))
                .with("not instrumented", all -> all.games[0].update(all.nextDt()))
                .with("with no listener", all -> all.games[1].update(all.nextDt()));
    }

    /** Each has a lambda of its own, so that the JIT sees one class at its call. */
    private static Comparison<Games> againstPeers(String work, Tempo tempo, String workload, int systems) {
        return Comparison.of(
                        work,
                        tempo,
                        () -> new Games(Arrays.stream(Scheduler.values())
                                .map(scheduler -> scheduler.build(workload, systems))
                                .toArray(Updatable[]::new)))
                .with("by hand", all -> all.games[0].update(all.nextDt()))
                .with("Tactus", all -> all.games[1].update(all.nextDt()))
                .with("interface loop", all -> all.games[2].update(all.nextDt()))
                .with("Ashley", all -> all.games[3].update(all.nextDt()))
                .with("artemis-odb", all -> all.games[4].update(all.nextDt()))
                .with("Fleks", all -> all.games[5].update(all.nextDt()));
    }

    /** As on a real clock, no frame is exactly as long as the last. */
    private float nextDt() {
        dt = 2f / 60 - dt;
        return dt;
    }
}
