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

/** Sparks that move, and of which a tenth then need something done on one thread, in order. */
public final class Expiry implements AutoCloseable {
    private static final float DT = 1f / 60;

    /** It is its own change and event, so that no contender has to allocate one. */
    static final class Spark implements Runnable {
        private final boolean expires;
        float x;
        float speed = 1;
        int renewals;

        Spark(int index) {
            expires = index % 10 == 0;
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

    final List<Spark> sparks =
            new ArrayList<>(IntStream.range(0, 100_000).mapToObj(Spark::new).toList());
    private final List<Spark> expired = new ArrayList<>();
    private final Workers workers = Workers.of(2);
    private final Dispatcher deferring = new Expiry_DeferringDispatcher(new Deferring(sparks, workers));
    private final Dispatcher posting = new Expiry_PostingDispatcher(new Posting(sparks, workers));
    private final Dispatcher deferringFew =
            new Expiry_DeferringDispatcher(new Deferring(new ArrayList<>(sparks.subList(0, 10_000)), workers));

    private Expiry() {}

    public static Comparison<Expiry> comparison() {
        return Comparison.of("100000 sparks, a tenth expire", Tempo.HOT, Expiry::new)
                .with("plain loop", Expiry::plainLoop)
                .with("Tactus, deferred", expiry -> expiry.deferring.frame(DT))
                .with("Tactus, posted", expiry -> expiry.posting.frame(DT))
                .with("parallel stream", Expiry::parallelStream)
                .with("Tactus, deferred, 10000 sparks", expiry -> expiry.deferringFew.frame(DT));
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
