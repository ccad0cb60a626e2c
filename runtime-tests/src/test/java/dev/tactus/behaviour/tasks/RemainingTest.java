package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.behaviour.TaskGame;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RemainingTest {
    private final TaskGame game = new TaskGame();
    private final Tasks tasks = game.tasks;

    @Test
    void aWaitCountsDownOnItsOwnClock() {
        Task real = tasks.delay(1, () -> {});
        Task scaled = tasks.onGameClock().delay(1, () -> {});
        game.dispatcher.clock().setScale(0.5);
        game.step(0.25);
        assertThat(List.of(real.remaining(), scaled.remaining()))
                .containsExactly(0.75, 0.875)
                .inOrder();
        game.dispatcher.clock().pause();
        game.step(0.25);
        assertThat(List.of(real.remaining(), scaled.remaining()))
                .containsExactly(0.5, 0.875)
                .inOrder();
    }

    @Test
    void aTaskThatIsNotWaitingHasNoneLeft() {
        Task[] script = new Task[1];
        script[0] = tasks.script(waited -> game.log.add(script[0].remaining()) ? 2 : 0);
        assertThat(script[0].remaining()).isEqualTo(0);
        assertThat(game.step(1)).containsExactly(0.0);
        assertThat(script[0].remaining()).isEqualTo(2);
        game.dispatcher.beginFrame(5);
        assertThat(script[0].remaining()).isEqualTo(0);
        game.step(0);
        script[0].cancel();
        assertThat(script[0].remaining()).isEqualTo(0);
    }

    @Test
    void theMinimumWaitCounts() {
        assertThat(tasks.delay(0, () -> {}).remaining()).isEqualTo(0.03);
    }
}
