package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code postAfter} of the generated class. */
final class PostAfterTest {
    @Schedule(Game.class)
    record Game(Log log) {
        @RunOn(String.class)
        void word(String word) {
            log.add(word);
        }

        @RunOn(Integer.class)
        void number(Integer number) {
            log.add(number);
        }
    }

    private final Log log = new Log();
    private final PostAfterTest_GameDispatcher game = new PostAfterTest_GameDispatcher(new Game(log));

    @Test
    void eventsOfEachTypeWaitOnTheGameClockAndFollowThePostedOnes() {
        game.postAfter(0.25, "late");
        game.postAfter(0.25, 1);
        game.clock().pause();
        Frames.play(game, 3, 0.25);
        game.clock().resume();
        game.frame(0.25);
        log.expect();
        game.post("posted");
        game.frame(0);
        log.expect("posted", "late", 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aTimeThatIsNoSpanIsRefused(double seconds) {
        assertThrows(IllegalArgumentException.class, () -> game.postAfter(seconds, "never"));
        Frames.play(game, 2, 0.25);
        log.expect();
    }

    @Test
    void aClosedDispatcherRefusesIt() {
        game.close();
        assertThat(assertThrows(IllegalStateException.class, () -> game.postAfter(1, "never")))
                .hasMessageThat()
                .contains("postAfter: the dispatcher is closed");
    }
}
