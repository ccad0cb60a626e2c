package demo.game;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.phases.Draw;
import dev.tactus.phases.PreUpdate;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import java.util.List;

/** The systems that have other threads on the JVM, and run in place in a browser. */
@Toggle
final class Crowd {
    private Crowd() {}

    @Phase(PreUpdate.class)
    static void count(int[] numbers, Workers workers) {
        workers.forRange(0, numbers.length, i -> numbers[i] += i);
    }

    @Parallel
    static void pick(@ForEach int number, Deferred deferred, Events<Rules.Hit> hits, List<String> log) {
        if (number == 6) {
            throw new IllegalStateException("six");
        } else if (number % 400 == 10) {
            deferred.add(() -> log.add("picked " + number));
        } else if (number == 300) {
            hits.post(new Rules.Hit(number));
        }
    }

    @Synchronize
    static void commit(List<String> log) {
        log.add("commit");
    }

    @Phase(Draw.class)
    @Overlapped
    static void draw(Events<Rules.Hit> hits) {
        hits.post(new Rules.Hit(0));
    }
}
