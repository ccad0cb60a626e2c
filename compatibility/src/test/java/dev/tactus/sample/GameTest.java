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

    @Test
    void soDoesOneWhoseSystemsAllTakeAFloat() {
        Stopwatch stopwatch = new Stopwatch();
        try (StopwatchDispatcher dispatcher = new StopwatchDispatcher(stopwatch)) {
            dispatcher.frame(0.125);
            dispatcher.frame(0.125);
            dispatcher.frame(1);
        }
        assertThat(stopwatch.seconds).isEqualTo(0.5f);
    }
}
