package dev.tactus.processor.size;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.processor.size.LargePrograms.ROOT;
import static dev.tactus.processor.size.LargePrograms.chain;
import static dev.tactus.processor.size.LargePrograms.constructors;
import static dev.tactus.processor.size.LargePrograms.nested;
import static dev.tactus.processor.size.LargePrograms.withTypes;

import org.junit.jupiter.api.Test;

/** A schedule that is too large gets one error. */
final class PastLimitsTest {
    @Test
    void tooManySystemsAreOneError() {
        assertThat(chain(20_100, "").error()).containsMatch("tactus:too-large.*20,100 systems.*the limit is 20,000");
    }

    @Test
    void tooManyPartsAreOneErrorThatCountsEachOnce() {
        assertThat(chain(6_100, "@Parallel @Every(frames = 1) static").error())
                .containsMatch("tactus:too-large.*12,200 parts.*the limit is 12,000");
    }

    @Test
    void phasesNestedTooDeepAreOneError() {
        assertThat(nested(300).error()).containsMatch("tactus:too-large.*the limit is 250");
        assertThat(nested(5_000).error()).contains("tactus:too-large");
    }

    @Test
    void constructorsNestedTooDeepAreOneError() {
        assertThat(constructors(3_000, 1).error()).containsMatch("tactus:too-large.*the limit is 50");
    }

    @Test
    void tooManyEventsAreOneError() {
        assertThat(withTypes(ROOT, 1_001, "class E%1$d { @RunOn(E%1$d.class) static void on() {} }"::formatted)
                        .error())
                .containsMatch("tactus:too-large.*the limit is 1,000");
    }
}
