package dev.tactus.benchmarks.run;

import dev.tactus.benchmarks.arena.Match;
import dev.tactus.benchmarks.compile.Compilation;
import dev.tactus.benchmarks.dispatch.Games;
import dev.tactus.benchmarks.dispatch.Inspected;
import dev.tactus.benchmarks.engines.Engines;
import dev.tactus.benchmarks.events.Firing;
import dev.tactus.benchmarks.levels.Backlog;
import dev.tactus.benchmarks.levels.LargeWorld;
import dev.tactus.benchmarks.loops.Expiry;
import dev.tactus.benchmarks.loops.Swarm;
import dev.tactus.benchmarks.loops.UnevenLoop;
import dev.tactus.benchmarks.saves.Crowds;
import dev.tactus.benchmarks.saves.Timers;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import java.util.List;

/** Every comparison. */
final class Catalogue {
    static final List<Comparison<?>> ALL = List.of(
            Games.tiny(10),
            Games.tiny(100),
            Games.tiny(1000),
            Games.mixed(Tempo.HOT),
            Games.mixed(Tempo.AT_60_HZ),
            Games.toggled(1000),
            Games.instrumented(1000),
            Inspected.comparison(100),
            Firing.comparison(),
            Swarm.serial(),
            Swarm.inGdxArray(),
            Swarm.parallel(),
            Expiry.tenth(),
            Expiry.thousandth(),
            UnevenLoop.comparison(),
            Match.comparison(8, Tempo.AT_60_HZ),
            Match.comparison(64, Tempo.AT_60_HZ),
            Match.comparison(160, Tempo.AT_60_HZ),
            Match.comparison(512, Tempo.AT_60_HZ),
            Match.comparison(4096, Tempo.AT_60_HZ),
            Match.comparison(64, Tempo.HOT),
            Engines.ashley(Tempo.HOT),
            Engines.ashley(Tempo.AT_60_HZ),
            Engines.artemis(Tempo.HOT),
            Engines.artemis(Tempo.AT_60_HZ),
            Engines.fleks(Tempo.HOT),
            Engines.fleks(Tempo.AT_60_HZ),
            LargeWorld.comparison(),
            Timers.comparison(),
            Crowds.comparison(),
            Backlog.comparison(),
            Compilation.comparison(1000),
            Compilation.chain(10_000));

    private Catalogue() {}
}
