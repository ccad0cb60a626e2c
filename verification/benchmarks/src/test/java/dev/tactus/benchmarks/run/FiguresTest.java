package dev.tactus.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

final class FiguresTest {
    @Test
    void aMachineThatSlowsDownBetweenTwoContendersTurnsLeavesTheirRatioAlone() {
        Figures figures = new Figures("slow");
        for (int round = 0; round < 3; round++) {
            figures.add(new double[] {600, 600, 600, 1000, 1000}, new double[] {1200, 1200, 2000, 2000, 2000}, 24);
        }
        assertThat(figures.row("work")).isEqualTo("| work | slow | 1.20 µs | 2.00 ± 0.00 | 24 |");
    }
}
