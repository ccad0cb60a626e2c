package dev.tactus.processor.layout;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

final class InstrumentTest {
    @Test
    void withoutInstrumentTheDispatcherHasNoTraceOfIt() {
        String source = "@Schedule(instrument = %s) class Game { @Toggle void a() {} @Parallel static void b() {} }";
        assertThat(Program.of(source.formatted(true)).dispatcher()).containsMatch("hooks");
        assertThat(Program.of(source.formatted(false)).dispatcher())
                .doesNotContainMatch("(?i)hook|listener|instrument");
    }
}
