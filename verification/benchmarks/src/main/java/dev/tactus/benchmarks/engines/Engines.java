package dev.tactus.benchmarks.engines;

import dev.tactus.benchmarks.contenders.Partner;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.RangeBody;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The same game on one engine, once for each {@link Way}. */
public final class Engines implements AutoCloseable {
    static final int ENTITIES = 20_000;

    /** One frame of a game. */
    interface Game {
        void frame(float dt);
    }

    private final List<Game> games = new ArrayList<>();
    private final List<Dispatcher> dispatchers = new ArrayList<>();
    private final Partner partner = new Partner(() -> visit(ENTITIES / 2, ENTITIES));
    private RangeBody split = index -> {};
    private float dt = 0.0166f;

    private Engines(BiFunction<Way, Engines, Game> build) {
        for (Way way : Way.values()) {
            games.add(build.apply(way, this));
        }
    }

    public static Comparison<Engines> ashley(Tempo tempo) {
        return comparison("Ashley", tempo, () -> new Engines(new OnAshley()::build));
    }

    public static Comparison<Engines> artemis(Tempo tempo) {
        return comparison("artemis-odb", tempo, () -> new Engines(OnArtemis::build));
    }

    public static Comparison<Engines> fleks(Tempo tempo) {
        return comparison("Fleks", tempo, () -> new Engines(OnFleks::build));
    }

    private static Comparison<Engines> comparison(String engine, Tempo tempo, Supplier<Engines> scene) {
        return Comparison.of("20,000 entities on " + engine + (tempo == Tempo.HOT ? "" : " at 60 Hz"), tempo, scene)
                .with("own loop", all -> all.frame(Way.OWN_LOOP))
                .with("Tactus", all -> all.frame(Way.TACTUS))
                .with("Tactus in parallel", all -> all.frame(Way.TACTUS_IN_PARALLEL))
                .with("two plain threads", all -> all.frame(Way.TWO_PLAIN_THREADS), all -> all.partner.dismiss());
    }

    /** As on a real clock, no frame is exactly as long as the last. */
    @SuppressWarnings("EnumOrdinal") // The games are in that order.
    private void frame(Way way) {
        dt = 2f / 60 - dt;
        games.get(way.ordinal()).frame(dt);
    }

    Game driving(Dispatcher dispatcher) {
        dispatchers.add(dispatcher);
        return dispatcher::frame;
    }

    /** Visits half of the entities on this thread, and the others on a second. */
    void onTwoThreads(RangeBody body) {
        split = body;
        partner.begin();
        visit(0, ENTITIES / 2);
        partner.await();
    }

    private void visit(int from, int to) {
        RangeBody body = split;
        for (int i = from; i < to; i++) {
            body.run(i);
        }
    }

    @Override
    public void close() {
        partner.dismiss();
        dispatchers.forEach(Dispatcher::close);
    }
}
