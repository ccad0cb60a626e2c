package dev.tactus.benchmarks.engines;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.benchmarks.contenders.Partner;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.RangeBody;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same game on one engine, once for each {@link Way}. */
public final class Engines implements AutoCloseable {
    static final int ENTITIES = 20_000;

    static {
        System.setProperty("dominion.show-banner", "false");
    }

    /** One frame of a game. */
    interface Game {
        void frame(float dt);
    }

    /** The bodies of each game, for a test to read. */
    final Map<Way, Supplier<Stream<Body>>> bodies = new EnumMap<>(Way.class);

    private final List<Game> games = new ArrayList<>();
    private final List<Dispatcher> dispatchers = new ArrayList<>();
    private final Partner partner = new Partner(() -> visit(ENTITIES / 2, ENTITIES));
    private final Scheduler dominion = Dominion.create().createScheduler();
    private final Runnable[] halves = {() -> visit(0, ENTITIES / 2), () -> visit(ENTITIES / 2, ENTITIES)};
    private Way current = Way.OWN_LOOP;
    private RangeBody split = index -> {};
    float dt = 0.0166f;

    private Engines(BiFunction<Way, Engines, Game> build) {
        for (Way way : Way.values()) {
            games.add(build.apply(way, this));
        }
        dominion.schedule(this::play);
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
                .with("two plain threads", all -> all.frame(Way.TWO_PLAIN_THREADS), all -> all.partner.dismiss())
                .with("parallel stream", all -> all.frame(Way.PARALLEL_STREAM))
                .with("Dominion", all -> all.frame(Way.DOMINION));
    }

    /** As on a real clock, no frame is exactly as long as the last. */
    void frame(Way way) {
        dt = 2f / 60 - dt;
        current = way;
        if (way == Way.DOMINION) {
            dominion.tick();
        } else {
            play();
        }
    }

    @SuppressWarnings("EnumOrdinal") // The games are in that order.
    private void play() {
        games.get(current.ordinal()).frame(dt);
    }

    Game driving(Dispatcher dispatcher) {
        dispatchers.add(dispatcher);
        return dispatcher::frame;
    }

    /** Visits every entity, on the threads of the way that is running. */
    void share(RangeBody body) {
        split = body;
        switch (current) {
            case PARALLEL_STREAM -> IntStream.range(0, ENTITIES).parallel().forEach(body::run);
            case DOMINION -> dominion.forkAndJoinAll(halves);
            default -> {
                partner.begin();
                visit(0, ENTITIES / 2);
                partner.await();
            }
        }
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
        dominion.shutDown();
        dispatchers.forEach(Dispatcher::close);
    }
}
