package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AfterFrameTest {
    @Schedule(instrument = true)
    static final class Game {
        final ManualTime time = new ManualTime();
        final List<Runnable> actions = new ArrayList<>();
        boolean failing;

        @Phase(Update.class)
        void play(Dispatcher game) {
            time.work(2);
            actions.forEach(game::afterFrame);
            actions.clear();
            if (failing) {
                throw new ArithmeticException();
            }
        }

        @RunOn(String.class)
        void hear() {
            time.work(5);
        }
    }

    private final Game root = new Game();
    private final AfterFrameTest_GameDispatcher game = new AfterFrameTest_GameDispatcher(root);
    private final Profiler profiler = Profiler.attach(game, root.time);

    private void frameWith(Runnable... actions) {
        profiler.setBudget(1e-6);
        root.actions.addAll(List.of(actions));
        game.frame(0.01);
    }

    private List<Long> frameMicros() {
        return profiler.slowFrames().stream().map(frame -> frame.nanos() / 1000).toList();
    }

    private void save() {
        root.time.work(40);
    }

    @Test
    void anActionIsTheCulpritOfItsFrameButNotChargedForItsHandlers() {
        frameWith(this::save, () -> {
            game.fire("saved");
            save();
        });

        assertThat(frameMicros()).containsExactly(87L);
        assertThat(profiler.slowFrames().get(0).costliest())
                .containsEntry("dev.tactus.profiler.AfterFrameTest (afterFrame)", 80_000L);
    }

    @Test
    void soItIsInAFrameOfParts() {
        profiler.setBudget(1e-6);
        root.actions.add(this::save);
        game.beginFrame(0.01);
        game.run(Update.class);
        root.time.work(900);
        game.close();

        assertThat(frameMicros()).containsExactly(42L);
    }

    @Test
    void anActionThatRunsAFrameEndsItsOwn() {
        frameWith(() -> {
            save();
            game.frame(0.01);
            root.time.work(900);
            game.frame(0.01);
        });

        assertThat(frameMicros()).containsExactly(42L, 2L, 2L).inOrder();
    }

    @Test
    void anActionMayCloseTheDispatcher() {
        frameWith(this::save, game::close, this::save);

        assertThat(frameMicros()).containsExactly(82L);
    }

    @Test
    void aFrameEndsWhenItsActionThrowsOrIsDropped() {
        assertThrows(
                ArithmeticException.class,
                () -> frameWith(() -> {
                    save();
                    throw new ArithmeticException();
                }));
        root.failing = true;
        assertThrows(ArithmeticException.class, () -> frameWith(this::save));

        assertThat(frameMicros()).containsExactly(42L, 2L).inOrder();
    }

    @Test
    void anActionMayChangeTheListeners() {
        List<Profiler> later = new ArrayList<>();
        frameWith(() -> {
            profiler.close();
            later.add(Profiler.attach(game, root.time));
            game.fire("changed");
        });
        frameWith();

        assertThat(frameMicros()).containsExactly(7L);
        assertThat(later.get(0).timings().stream().map(Timing::totalNanos)).containsExactly(2_000L);
    }
}
