package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ScopedTasksTest {
    private final Log log = new Log();

    @States({Round.class, Lobby.class})
    interface Match {}

    interface Round extends Match {}

    interface Lobby extends Match {}

    @Schedule(Game.class)
    static final class Game {
        Runnable onStartup = () -> {};
        Runnable onEnter = () -> {};
        Runnable onExit = () -> {};

        @Phase(Startup.class)
        void start(Tasks tasks) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            onStartup.run();
        }

        @OnEnter(Round.class)
        void enter() {
            onEnter.run();
        }

        @OnExit(Round.class)
        void exit() {
            onExit.run();
        }
    }

    private final Game root = new Game();
    private final ScopedTasksTest_GameDispatcher game = new ScopedTasksTest_GameDispatcher(root);
    private final Tasks tasks = game.tasks();
    private final Tasks inRound = tasks.whileIn(Round.class);

    private void assertRefused() {
        assertThat(assertThrows(IllegalStateException.class, () -> inRound.spawn(log.adds("stray"))))
                .hasMessageThat()
                .contains("Round");
        log.add("refused");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyKindOfTaskIsCancelledJustBeforeTheExit(boolean byRestart) {
        Queue<Runnable> jobs = new ArrayDeque<>();
        game.frame(0.25);
        List<Task> scoped = List.of(
                inRound.delay(1, log.adds("delay")),
                inRound.onGameClock().delay(1, log.adds("scoped, then on the game clock")),
                tasks.onGameClock().whileIn(Round.class).delay(1, log.adds("on the game clock, then scoped")),
                inRound.script(waited -> 0),
                inRound.async(jobs::add, () -> "result", log::add),
                inRound.blockingScript(Thread::new, waiter -> {
                    try {
                        waiter.waitFor(1);
                    } finally {
                        log.add("unwound");
                    }
                }));
        tasks.delay(1, log.adds("unscoped"));
        root.onExit = () ->
                log.add("exit, with " + scoped.stream().filter(Task::isActive).count() + " active");
        game.frame(0.25);
        jobs.remove().run();
        if (byRestart) {
            game.restartState(Round.class);
        } else {
            game.setState(Lobby.class);
        }
        for (int frame = 0; frame < 8; frame++) {
            game.frame(0.25);
        }
        log.expect("unwound", "exit, with 0 active", "unscoped");
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void theyMayStartFromTheEnterUntilTheExit() {
        root.onStartup = this::assertRefused;
        root.onEnter = () -> inRound.spawn(log.adds("started"));
        root.onExit = this::assertRefused;
        game.frame(0.25);
        game.setState(Lobby.class);
        inRound.delay(5, log.adds("the round has not ended yet"));
        game.frame(0.25);
        assertRefused();
        game.setState(Round.class);
        assertRefused();
        game.frame(0.25);
        log.expect("refused", "started", "refused", "refused", "refused", "started");
        assertThat(tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void bothOrdersOfCombiningFollowTheGameClock() {
        game.frame(0.25);
        inRound.onGameClock().delay(0.25, log.adds("a"));
        tasks.onGameClock().whileIn(Round.class).delay(0.25, log.adds("b"));
        game.clock().pause();
        game.frame(1);
        log.expect();
        game.clock().resume();
        game.frame(0.25);
        log.expect("a", "b");
    }

    @Test
    void aScriptThatThrowsAsItUnwindsSparesNoOtherTask() {
        game.frame(0.25);
        inRound.blockingScript(Thread::new, waiter -> {
            AutoCloseable door = () -> {
                throw new ArithmeticException();
            };
            try (door) {
                waiter.waitFor(100);
            }
        });
        Task other = inRound.delay(1, log.adds("leaked"));
        game.frame(0.25);
        game.setState(Lobby.class);
        assertThrows(ArithmeticException.class, () -> game.frame(0.25));
        game.frame(5);
        assertThat(other.isActive()).isFalse();
        assertThat(game.inState(Lobby.class)).isTrue();
        log.expect();
    }

    @Test
    void aStateThatLastsKeepsNoTaskThatIsOver() {
        game.frame(0.25);
        WeakReference<Task> done = new WeakReference<>(inRound.spawn(log.adds("ran")));
        WeakReference<Task> cancelled = new WeakReference<>(inRound.delay(100, log.adds("never")));
        cancelled.get().cancel();
        game.frame(0.25);
        System.gc();
        assertThat(done.get()).isNull();
        assertThat(cancelled.get()).isNull();
        log.expect("ran");
    }

    @Test
    void aClassThatIsNoStateIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> tasks.whileIn(String.class));
    }
}
