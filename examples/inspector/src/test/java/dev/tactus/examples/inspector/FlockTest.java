package dev.tactus.examples.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Comparator.comparingLong;

import dev.tactus.profiler.Profiler;
import dev.tactus.profiler.Timing;
import dev.tactus.runtime.Workers;
import java.util.Collections;
import org.junit.jupiter.api.Test;

final class FlockTest {
    @Test
    void theLabelsMakeTheGarbageAndTheCensusIsRare() {
        try (Workers workers = Workers.of(2);
                FlockDispatcher game = new FlockDispatcher(new Flock(50, workers))) {
            Profiler profiler = Profiler.attach(game);
            for (int i = 0; i < 300; i++) {
                game.frame(1 / 60.0);
            }

            Timing wasteful = Collections.max(profiler.timings(), comparingLong(Timing::allocatedBytes));
            assertThat(wasteful.system()).endsWith("Labels.write");
            assertThat(profiler.table()).containsMatch("Census.take +1 ");
            assertThat(profiler.table()).containsMatch("Neighbours.find +300 ");
        }
    }
}
