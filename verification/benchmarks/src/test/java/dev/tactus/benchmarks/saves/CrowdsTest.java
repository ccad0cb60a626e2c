package dev.tactus.benchmarks.saves;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class CrowdsTest {
    @Test
    void aMemberTakesUnderFortyBytesBesideItsId() {
        assertThat(Crowds.crowd(10_000).save().length).isLessThan(10_000 * (40 + Integer.BYTES));
    }
}
