package dev.tactus.runtime.internal.ticks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

final class TicksTest {
    @Property(seed = "1")
    void aShortSpanRoundsAsAnyOtherDoesEvenHalfwayBetweenUnits(
            @ForAll @LongRange(max = Ticks.PER_SECOND - 1) long units) {
        double halfway = (units + 0.5) / Ticks.PER_SECOND;
        for (double seconds :
                new double[] {Ticks.toSeconds(units), Math.nextDown(halfway), halfway, Math.nextUp(halfway)}) {
            long ticks = Ticks.of(seconds, "dt");
            assertThat(Ticks.ofShort(seconds)).isEqualTo(ticks);
            assertThat(Ticks.roundShort(seconds)).isEqualTo((float) Ticks.toSeconds(ticks));
        }
    }

    @Example
    void noOtherNumberPassesForAShortSpan() {
        assertNotShort(Double.NaN);
        assertNotShort(Double.longBitsToDouble(-1));
        assertNotShort(Double.POSITIVE_INFINITY);
        assertNotShort(Double.NEGATIVE_INFINITY);
        for (double size = Double.MIN_VALUE; Double.isFinite(size); size *= 2) {
            // The product with this is a power of two, so the sum's low bits are as small as they can be.
            double whole = size / Ticks.PER_SECOND;
            for (double seconds : new double[] {size, whole, Math.nextUp(whole)}) {
                assertNotShort(-seconds);
                if (seconds > 1.001) {
                    assertNotShort(seconds);
                }
            }
        }
    }

    private static void assertNotShort(double seconds) {
        long ticks = Ticks.ofShort(seconds);
        assertWithMessage("%s gives %s", seconds, ticks)
                .that(ticks <= 0 || ticks > Ticks.PER_SECOND)
                .isTrue();
    }
}
