package dev.tactus.sample;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.phases.Draw;
import dev.tactus.runtime.Deferred;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The systems that run on other threads. */
@Toggle
final class Crowd {
    private Crowd() {}

    @Parallel
    static void square(@ForEach int number, Deferred deferred, List<String> log) {
        deferred.add(() -> log.add("square " + number * number));
    }

    @Synchronize
    static void commit(List<String> log) {
        log.add("commit");
    }

    @Phase(Draw.class)
    @Overlapped
    static void draw(AtomicInteger drawn) {
        drawn.incrementAndGet();
    }
}
