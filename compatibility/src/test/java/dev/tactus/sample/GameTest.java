package dev.tactus.sample;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void theDispatcherOfTheFirstReleaseRunsAsItDid() throws IOException {
        assertThat(Game.play()).isEqualTo(Files.readString(Path.of("expected.txt")));
    }
}
