package dev.tactus.runtime.internal.pool;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class PaceTest {
    private final Pace pace = new Pace();

    @Test
    void aSectionThatWasNeverMeasuredAsksForHelp() {
        assertThat(pace.plan(2)).isTrue();
    }

    @Test
    void aTinySectionSoonStopsAskingForGood() {
        helpedRuns(20, 8, 1_000, 9_000);
        assertThat(helpedRuns(5000, 8, 1_000, 9_000)).isEqualTo(0);
    }

    @Test
    void aSectionKeepsToTheQuickerWayAndFollowsAChange() {
        assertThat(helpedRuns(5000, 512, 100_000, 60_000)).isGreaterThan(4900);
        helpedRuns(1100, 512, 100_000, 130_000);
        assertThat(helpedRuns(5000, 512, 100_000, 130_000)).isLessThan(100);
        helpedRuns(1100, 512, 100_000, 60_000);
        assertThat(helpedRuns(5000, 512, 100_000, 60_000)).isGreaterThan(4900);
    }

    @Test
    void aChoiceMadeHotIsDroppedSoonAfterFramesTurnCold() {
        helpedRuns(3000, 64, 40_000, 25_000);
        helpedRuns(20, 64, 100_000, 150_000);
        assertThat(helpedRuns(50, 64, 100_000, 150_000)).isEqualTo(0);
    }

    @Test
    void helpIsDroppedSoonAfterItBecomesOnlyALittleSlowerThanNone() {
        helpedRuns(3000, 64, 170_000, 130_000);
        helpedRuns(20, 64, 180_000, 205_000);
        assertThat(helpedRuns(50, 64, 180_000, 205_000)).isEqualTo(0);
    }

    @Test
    void aLongSectionIsNeverTriedAlone() {
        assertThat(helpedRuns(5000, 4096, 2_000_000, 1_000_000)).isEqualTo(5000);
    }

    @Test
    void aCrowdOfNewElementsGetsHelpAtOnce() {
        helpedRuns(100, 8, 1_000, 9_000);
        assertThat(pace.plan(8000)).isTrue();
    }

    @Test
    void workThatTurnsHeavyGetsHelpWithinSixteenRuns() {
        helpedRuns(100, 8, 1_000, 9_000);
        assertThat(helpedRuns(100, 8, 2_000_000, 1_000_000)).isAtLeast(84);
    }

    private int helpedRuns(int runs, int units, long aloneNanos, long helpedNanos) {
        int count = 0;
        for (int i = 0; i < runs; i++) {
            boolean helped = pace.plan(units);
            if (pace.wantsTime()) {
                pace.record(helped ? helpedNanos : aloneNanos);
            }
            count += helped ? 1 : 0;
        }
        return count;
    }
}
