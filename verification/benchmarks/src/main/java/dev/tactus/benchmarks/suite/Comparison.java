package dev.tactus.benchmarks.suite;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Several ways to do one piece of work, which take turns in one JVM. The others are measured against the first.
 *
 * @param scene makes what they work on, once in each JVM. One that is {@link AutoCloseable} is closed at the end.
 */
public record Comparison<S>(String work, Tempo tempo, Supplier<S> scene, List<Contender<S>> contenders) {
    /** How the operations follow each other. */
    public enum Tempo {
        /** Back to back, after a warm-up. */
        HOT,
        /** Sixty a second, asleep in between, after a warm-up. */
        AT_60_HZ,
        /** One of each, with no warm-up, as suits one that starts a process. */
        ONCE
    }

    /** One way to do the work. {@code afterTurn} stops whatever would disturb the next. */
    public record Contender<S>(String name, Consumer<S> operation, Consumer<S> afterTurn) {}

    public static <S> Comparison<S> of(String work, Tempo tempo, Supplier<S> scene) {
        return new Comparison<>(work, tempo, scene, List.of());
    }

    public Comparison<S> with(String name, Consumer<S> operation) {
        return with(name, operation, unused -> {});
    }

    public Comparison<S> with(String name, Consumer<S> operation, Consumer<S> afterTurn) {
        Stream<Contender<S>> added = Stream.of(new Contender<>(name, operation, afterTurn));
        return new Comparison<>(
                work, tempo, scene, Stream.concat(contenders.stream(), added).toList());
    }
}
