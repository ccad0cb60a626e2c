package dev.tactus.behaviour.threads;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class SecondThreadTest {
    @States({Day.class, Night.class})
    interface Light {}

    interface Day extends Light {}

    interface Night extends Light {}

    record Disk(Cues cues) implements Saveable {
        @Override
        public void save(DataOutput out) {
            cues.reach("save");
        }

        @Override
        public void restore(DataInput in) {
            cues.reach("restore");
        }
    }

    @Schedule(
            value = {Light.class, Game.class},
            open = Update.class,
            saveable = true,
            unsaved = {Log.class, Cues.class, Tasks.class, String.class})
    record Game(Log log, Cues cues, Disk disk) {
        @Phase(Startup.class)
        void start(Tasks tasks) {
            cues.reach("startup");
        }

        @Phase(UserInput.class)
        void input() {
            cues.reach("input");
        }

        @Phase(Update.class)
        @Toggle
        @InState(Day.class)
        @FixedStep(hz = 8)
        void step() {
            log.add("step");
        }

        @RunOn(String.class)
        void hear(String word) {
            log.add(word);
            cues.reach("handler");
        }

        @Phase(Shutdown.class)
        void stop() {
            log.add("shutdown");
        }
    }

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final SecondThreadTest_GameDispatcher game =
            new SecondThreadTest_GameDispatcher(new Game(log, cues, new Disk(cues)));

    private static CompletableFuture<Void> onAnotherThread(Runnable action) {
        return CompletableFuture.runAsync(action, body -> new Thread(body, "second").start());
    }

    private Map<String, Executable> changes() {
        Map<String, Executable> calls = new LinkedHashMap<>();
        calls.put("frame", () -> game.frame(0.125));
        calls.put("beginFrame", () -> game.beginFrame(0.125));
        calls.put("runAll", () -> game.runAll(0.125));
        calls.put("fire", () -> game.fire("fired"));
        calls.put("close", game::close);
        calls.put("afterFrame", () -> game.afterFrame(log.adds("after")));
        calls.put("setState", () -> game.setState(Night.class));
        calls.put("setEnabled", () -> game.setEnabled(Game.class, false));
        calls.put("setInterval", () -> game.setInterval(Game.class, 5));
        calls.put("connect", () -> game.connect(Update.class, dt -> log.add("connected")));
        calls.put("pause", () -> game.clock().pause());
        calls.put("setScale", () -> game.clock().setScale(2));
        calls.put("spawn", () -> game.tasks().spawn(log.adds("spawned")));
        calls.put("save", game::save);
        return calls;
    }

    /** Asserts on a second thread that each change is refused in the name of this one, and then logs "refused". */
    private void tryEachChange() {
        String inside = Thread.currentThread().getName();
        onAnotherThread(() -> changes().forEach((name, call) -> {
                    Exception refusal = assertThrows(IllegalStateException.class, call, name);
                    assertWithMessage(name).that(refusal).hasMessageThat().contains(inside);
                    assertWithMessage(name).that(refusal).hasMessageThat().contains("post");
                }))
                .join();
        log.add("refused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"startup", "input"})
    void aCallThatFindsAFrameIsRefusedAndChangesNothing(String place) {
        cues.at(place, this::tryEachChange);
        Frames.play(game, 2, 0.125);
        log.expect("refused", "step", "step");
    }

    @Test
    void aCallThatFindsAHandlerIsRefused() {
        cues.at("handler", this::tryEachChange);
        game.fire("heard");
        game.frame(0.125);
        log.expect("heard", "refused", "step");
    }

    @Test
    void aCallThatFindsARestoreIsRefused() {
        cues.at("restore", this::tryEachChange);
        game.restore(game.save());
        game.frame(0.125);
        log.expect("refused", "step");
    }

    @Test
    void aCallThatFindsAnActionAfterTheFrameIsRefused() {
        cues.at("input", () -> game.afterFrame(this::tryEachChange));
        Frames.play(game, 2, 0.125);
        log.expect("step", "refused", "step");
    }

    @Test
    void questionsAreAnsweredAndPostsAreTaken() {
        Task task = game.tasks().delay(10, log.adds("late"));
        cues.at(
                "input",
                () -> onAnotherThread(() -> {
                            log.add(List.of(
                                    game.inState(Day.class),
                                    game.isEnabled(Game.class),
                                    game.clock().isPaused(),
                                    task.isActive()));
                            log.add(List.of(
                                    game.time().frame(),
                                    game.droppedSteps(Game.class),
                                    game.tasks().activeCount(),
                                    game.clock().scale()));
                            game.post("posted");
                            game.postAfter(0, "delayed");
                        })
                        .join());
        Frames.play(game, 2, 0.125);
        log.expect(List.of(true, true, false, true), List.of(1L, 0L, 1, 1.0), "step", "posted", "delayed", "step");
    }

    @ParameterizedTest
    @CsvSource({"frame, step", "runAll, step", "fire, fired", "close, shutdown"})
    void aCallThatDrivesWaitsForAnotherThreadsSave(String call, String effect) throws Throwable {
        byte[] earlier = game.save();
        Thread driver = Thread.currentThread();
        CompletableFuture<Void> saving = new CompletableFuture<>();
        AtomicBoolean driving = new AtomicBoolean();
        cues.at("save", () -> {
            saving.complete(null);
            while (!driving.get() || driver.getState() == Thread.State.RUNNABLE) {
                LockSupport.parkNanos(100_000);
            }
            log.add("saved");
        });
        var saver = onAnotherThread(call.equals("fire") ? () -> game.differences(earlier) : game::save);
        saving.join();
        driving.set(true);
        changes().get(call).execute();
        saver.join();
        log.expect("saved", effect);
    }

    @Test
    void aCommandThatFindsASaveIsRefused() {
        cues.at(
                "save",
                () -> onAnotherThread(() -> assertThrows(IllegalStateException.class, () -> game.setState(Night.class)))
                        .thenRun(log.adds("refused"))
                        .join());
        game.save();
        game.frame(0.125);
        log.expect("refused", "step");
    }

    @Test
    void threadsMayTakeTurnsBetweenCallsEvenInOneFrameOrAfterAThrow() {
        cues.at("input", () -> {
            throw new ArithmeticException();
        });
        assertThrows(ArithmeticException.class, () -> game.frame(0));
        onAnotherThread(() -> game.beginFrame(0.125)).join();
        game.fire("here");
        onAnotherThread(() -> game.run(Simulation.class)).join();
        onAnotherThread(game::close).join();
        log.expect("here", "step", "shutdown");
    }

    @Test
    void aBlockingScriptCountsAsTheDrivingThread() {
        Task script = game.tasks().blockingScript(Thread::new, waiter -> {
            try {
                game.fire("fired");
                game.setEnabled(Game.class, false);
                game.afterFrame(log.adds("after"));
                onAnotherThread(() -> assertThrows(IllegalStateException.class, () -> game.fire("refused")))
                        .join();
                waiter.waitFor(10);
            } finally {
                game.fire("unwound");
            }
        });
        game.frame(0.125);
        log.expect("fired", "after");
        onAnotherThread(script::cancel).join();
        log.expect("unwound");
    }

    @Test
    void theWorkOfAsyncCannotStartATaskDuringAFrame() {
        cues.at(
                "input",
                () -> game.tasks()
                        .async(
                                work -> onAnotherThread(work).join(),
                                () -> assertThrows(
                                        IllegalStateException.class,
                                        () -> game.tasks().spawn(log.adds("spawned"))),
                                refusal -> log.add("refused")));
        Frames.play(game, 2, 0.125);
        log.expect("refused", "step", "step");
    }
}
