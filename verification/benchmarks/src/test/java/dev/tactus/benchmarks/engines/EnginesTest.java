package dev.tactus.benchmarks.engines;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.benchmarks.suite.Comparison.Tempo;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

final class EnginesTest {
    @Test
    void everyWayRunsEachSystemOnEachEntityOnce() {
        for (var comparison :
                List.of(Engines.ashley(Tempo.HOT), Engines.artemis(Tempo.HOT), Engines.fleks(Tempo.HOT))) {
            for (Way way : Way.values()) {
                try (Engines all = comparison.scene().get()) {
                    all.frame(way);

                    Body expected = new Body();
                    expected.pull(all.dt);
                    expected.move(all.dt);
                    expected.steer(all.dt);
                    expected.pose(all.dt);
                    expected.age(all.dt);
                    assertThat(all.bodies.get(way).get().map(Body::state).toList())
                            .isEqualTo(Collections.nCopies(Engines.ENTITIES, expected.state()));
                }
            }
        }
    }
}
