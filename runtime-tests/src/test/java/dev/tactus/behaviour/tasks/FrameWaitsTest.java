package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.behaviour.TaskGame;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FrameWaitsTest {
    private final TaskGame game = new TaskGame();
    private final Tasks tasks = game.tasks;

    @AfterEach
    void close() {
        game.dispatcher.close();
    }

    /** What each frame logged. */
    private String play(int frames, double dt) {
        List<List<Object>> logs = new ArrayList<>();
        while (logs.size() < frames) {
            logs.add(game.step(dt));
        }
        return logs.toString();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1.0 / 128, 1.0 / 20, 10})
    void aWaitEndsInItsPassAtAnyRateAndWhateverTheMinimum(double dt) {
        tasks.setMinimumWait(100);
        tasks.afterFrames(3, game.logs("three"));
        tasks.afterFrames(1, () -> tasks.afterFrames(1, game.logs("one and one")));
        tasks.script(waited -> {
            game.log.add("tick");
            return Script.NEXT_FRAME;
        });
        assertThat(play(4, dt)).isEqualTo("[[tick], [one and one, tick], [three, tick], [tick]]");
    }

    @Test
    void oneFrameIsASpawnAndTheTasksOfAPassKeepTheOrderOfAsking() {
        tasks.afterFrames(2, game.logs("a"));
        game.step(1);
        tasks.delay(0.5, game.logs("timed"));
        tasks.spawn(game.logs("b"));
        tasks.afterFrames(1, game.logs("c"));
        tasks.spawn(game.logs("d"));
        assertThat(play(1, 1)).isEqualTo("[[a, b, c, d, timed]]");
    }

    @Test
    void aPausedPassCountsOnlyOnTheRealClock() {
        tasks.afterFrames(2, game.logs("real"));
        tasks.onGameClock().afterFrames(2, game.logs("game"));
        game.dispatcher.clock().pause();
        assertThat(play(3, 0.1)).isEqualTo("[[], [real], []]");
        game.dispatcher.clock().resume();
        assertThat(play(2, 0.1)).isEqualTo("[[], [game]]");
    }

    @Test
    void passesCountAndNotFrames() {
        tasks.afterFrames(2, game.logs("due"));
        game.dispatcher.beginFrame(1);
        game.dispatcher.beginFrame(1);
        game.dispatcher.run(ResumeTasks.class);
        assertThat(game.log).isEmpty();
        game.dispatcher.run(ResumeTasks.class);
        assertThat(game.log).containsExactly("due");
    }

    @Test
    void aBlockingScriptIsToldTheTimeThatPassedAndUnwindsWhenCancelled() {
        Task script = tasks.blockingScript(Thread::new, waiter -> {
            try {
                game.log.add(waiter.waitFrames(2));
                waiter.waitFrames(Integer.MAX_VALUE);
            } finally {
                game.log.add("unwound");
            }
        });
        assertThat(play(4, 0.125)).isEqualTo("[[], [], [0.25], []]");
        assertThat(script.remaining()).isEqualTo(0.0);
        script.cancel();
        assertThat(game.log).containsExactly("unwound");
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void aCancelledWaitNeverEnds() {
        tasks.afterFrames(2, game.logs("cancelled")).cancel();
        tasks.afterFrames(2, game.logs("kept"));
        assertThat(play(3, 1)).isEqualTo("[[], [kept], []]");
    }

    @Test
    void whatAThrowLeftOverGoesBeforeAWaitThatEndsLater() {
        tasks.afterFrames(2, game.logs("second pass"));
        tasks.spawn(() -> {
            throw new IllegalStateException();
        });
        tasks.spawn(game.logs("left over"));
        assertThrows(IllegalStateException.class, () -> game.step(1));
        assertThat(play(1, 1)).isEqualTo("[[left over, second pass]]");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, Integer.MIN_VALUE})
    void fewerThanOneFrameIsRefusedAndStartsNothing(int count) {
        assertThat(assertThrows(IllegalArgumentException.class, () -> tasks.afterFrames(count, () -> {})))
                .hasMessageThat()
                .isEqualTo("The wait is " + count + " frames. Give 1 for the next pass of ResumeTasks, or more.");
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void nextFrameInPlaceOfSecondsNamesTheCallThatWasMeant() {
        var refusal = assertThrows(IllegalArgumentException.class, () -> tasks.delay(Script.NEXT_FRAME, () -> {}));
        assertThat(refusal).hasMessageThat().contains("Call afterFrames or waitFrames");
        assertThat(tasks.activeCount()).isEqualTo(0);
    }
}
