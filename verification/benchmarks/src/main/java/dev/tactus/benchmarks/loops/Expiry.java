package dev.tactus.benchmarks.loops;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sparks that move, and of which some then need something done on one thread, in order. */
public final class Expiry implements AutoCloseable {
    private static final float DT = 1f / 60;

    /** It is its own change and event, so that no contender has to allocate one. */
    static final class Spark implements Runnable {
        private final boolean expires;
        float x;
        float speed = 1;
        int renewals;

        Spark(boolean expires) {
            this.expires = expires;
        }

        boolean move(float dt) {
            speed -= 9.8f * dt;
            x += speed * dt;
            return expires;
        }

        @Override
        public void run() {
            renewals++;
        }
    }

    @Schedule(Deferring.class)
    record Deferring(List<Spark> sparks, Workers workers) {
        @Parallel
        static void move(@ForEach Spark spark, Deferred deferred, float dt) {
            if (spark.move(dt)) {
                deferred.add(spark);
            }
        }
    }

    @Schedule(Posting.class)
    record Posting(List<Spark> sparks, Workers workers) {
        @Parallel
        static void move(@ForEach Spark spark, Events<Spark> expired, float dt) {
            if (spark.move(dt)) {
                expired.post(spark);
            }
        }

        @RunOn(Spark.class)
        static void renew(Spark spark) {
            spark.run();
        }
    }

    @Schedule(Moving.class)
    record Moving(List<Spark> sparks, Workers workers) {
        @Parallel
        static void move(@ForEach Spark spark, float dt) {
            spark.move(dt);
        }
    }

    final List<Spark> sparks = new ArrayList<>();
    private final List<Spark> expired = new ArrayList<>();
    private final Workers workers = Workers.of(2);
    private final Dispatcher deferring = new Expiry_DeferringDispatcher(new Deferring(sparks, workers));
    private final Dispatcher posting = new Expiry_PostingDispatcher(new Posting(sparks, workers));
    private final Dispatcher moving = new Expiry_MovingDispatcher(new Moving(sparks, workers));

    private Expiry(int oneIn) {
        IntStream.range(0, 100_000).forEach(index -> sparks.add(new Spark(index % oneIn == 0)));
    }

    public static Comparison<Expiry> tenth() {
        return Comparison.of("100000 sparks, a tenth expire", Tempo.HOT, () -> new Expiry(10))
                .with("plain loop", Expiry::plainLoop)
                .with("Tactus, deferred", expiry -> expiry.deferring.frame(DT))
                .with("Tactus, posted", expiry -> expiry.posting.frame(DT))
                .with("parallel stream", Expiry::parallelStream);
    }

    public static Comparison<Expiry> thousandth() {
        return Comparison.of("100000 sparks, one in 1000 expires", Tempo.HOT, () -> new Expiry(1000))
                .with("Tactus, a loop that cannot defer", expiry -> expiry.moving.frame(DT))
                .with("Tactus, deferred", expiry -> expiry.deferring.frame(DT))
                .with("plain loop", Expiry::plainLoop)
                .with("parallel stream", Expiry::parallelStream);
    }

    private void plainLoop() {
        for (int i = 0; i < sparks.size(); i++) {
            if (sparks.get(i).move(DT)) {
                expired.add(sparks.get(i));
            }
        }
        expired.forEach(Spark::run);
        expired.clear();
    }

    private void parallelStream() {
        sparks.parallelStream().filter(spark -> spark.move(DT)).toList().forEach(Spark::run);
    }

    @Override
    public void close() {
        workers.close();
    }
}
