package dev.tactus.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class TurnsForkTest {
    @Test
    void aMachineThatSlowsDownBetweenTwoContendersTurnsLeavesTheirRatioAlone() {
        double[] baseline = {60, 60, 60, 100, 100};
        double[] twiceAsSlow = {120, 120, 200, 200, 200};

        assertThat(TurnsFork.beside(baseline, twiceAsSlow)).isEqualTo(120);
        assertThat(TurnsFork.beside(baseline, baseline)).isEqualTo(60);
    }
}
