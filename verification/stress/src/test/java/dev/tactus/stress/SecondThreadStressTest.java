package dev.tactus.stress;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.SteppedTask;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A second thread calls every method of a running dispatcher. Each call is refused or right, and the game goes on. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("ThreadPriorityCheck") // A yield only makes the threads meet more often.
final class SecondThreadStressTest {
    private static final int CALLS = Integer.getInteger("threads.calls", 50);
    private static final double DT = 1.0 / 64;
    private static final String DRIVER = "the driver";
    private static final String SECOND = "the second thread";

    enum Kind {
        /** A question or a post: neither it nor a frame is refused. */
        FREE,
        /** A save, or a command that runs no code of the game: it may be refused, and a frame waits for it. */
        BRIEF,
        /** It runs the game's code, so whichever thread comes second is refused. */
        EXCLUSIVE
    }

    private record Call(String method, Kind kind, Runnable body) {}

    private final Bank bank = new Bank();
    private final BankDispatcher game = new BankDispatcher(bank);
    private final Random random = new Random(1);
    private final AtomicLong framesBegun = new AtomicLong();
    private final AtomicLong framesTried = new AtomicLong();
    private final List<Call> calls = new ArrayList<>();
    private long jobsAccepted;
    private boolean paused;
    private byte[] latestSave;

    SecondThreadStressTest() {
        game.setErrorHandler((system, subject, e) -> bank.faults.add(e));
        frame();
        latestSave = game.save();
        addFrames();
        addCommands();
        addQuestions();
        addTasks();
        addSaves();
    }

    private void frame() {
        game.frame(DT);
        framesBegun.incrementAndGet();
    }

    private void add(String method, Kind kind, Runnable body) {
        calls.add(new Call(method, kind, body));
    }

    /** A call that has the bank do one job, sooner or later, unless it is refused. */
    private void addJob(String method, Kind kind, Runnable body) {
        add(method, kind, () -> {
            body.run();
            jobsAccepted++;
        });
    }

    private void addFrames() {
        add("frame", Kind.EXCLUSIVE, this::frame);
        add("beginFrame", Kind.EXCLUSIVE, () -> {
            game.beginFrame(DT);
            framesBegun.incrementAndGet();
        });
        add("runAll", Kind.EXCLUSIVE, () -> {
            game.runAll(DT);
            framesBegun.incrementAndGet();
        });
        add("run", Kind.EXCLUSIVE, () -> game.run(Simulation.class));
        addJob("afterFrame", Kind.EXCLUSIVE, () -> game.afterFrame(bank::work));
        addJob("fire", Kind.EXCLUSIVE, () -> game.fire(new Bank.Job()));
        addJob("fire", Kind.EXCLUSIVE, () -> game.fire(new Bank.Job(), DT));
        addJob("post", Kind.FREE, () -> game.post(new Bank.Job()));
        addJob("postAfter", Kind.FREE, () -> game.postAfter(DT, new Bank.Job()));
    }

    private void addCommands() {
        add("setState", Kind.BRIEF, () -> game.setState(random.nextBoolean() ? Bank.Open.class : Bank.Shut.class));
        add("restartState", Kind.BRIEF, () -> game.restartState(Bank.Shut.class));
        add(
                "setEnabled",
                Kind.BRIEF,
                () -> flip(() -> game.isEnabled(Bank.class, "trade"), on -> game.setEnabled(Bank.class, "trade", on)));
        add("setEnabled", Kind.BRIEF, () -> game.setEnabled(Bank.class, true));
        add("setInterval", Kind.BRIEF, () -> game.setInterval(Bank.class, DT * (1 + random.nextInt(3))));
        add("setInterval", Kind.BRIEF, () -> game.setInterval(Bank.class, "trade", DT));
        add("resetTimer", Kind.BRIEF, () -> game.resetTimer(Bank.class));
        add("resetTimer", Kind.BRIEF, () -> game.resetTimer(Bank.class, "trade"));
        add("setErrorHandler", Kind.BRIEF, () -> game.setErrorHandler((system, subject, e) -> bank.faults.add(e)));
        add(
                "pause resume",
                Kind.BRIEF,
                () -> flip(game.clock()::isPaused, on -> {
                    if (on) {
                        game.clock().pause();
                    } else {
                        game.clock().resume();
                    }
                    paused = on;
                }));
        add(
                "setScale",
                Kind.BRIEF,
                () -> flip(() -> game.clock().scale() == 2, on -> game.clock().setScale(on ? 2 : 1)));
        add("setMaxDelta", Kind.BRIEF, () -> game.clock().setMaxDelta(DT * (1 + random.nextInt(3))));

        AtomicBoolean bound = new AtomicBoolean();
        add("bind unbind", Kind.BRIEF, () -> {
            if (bound.get()) {
                assertThat(game.unbind("mod")).isTrue();
            } else {
                game.bind(Update.class, "mod", 0, dt -> bank.trade());
            }
            bound.set(!bound.get());
        });
        AtomicReference<Connection> connection = new AtomicReference<>(game.connect(Update.class, dt -> bank.trade()));
        add(
                "connect disconnect isConnected",
                Kind.BRIEF,
                () -> flip(() -> connection.get().isConnected(), on -> {
                    if (on) {
                        connection.set(game.connect(Update.class, dt -> bank.trade()));
                    } else {
                        connection.get().disconnect();
                    }
                }));
        AtomicReference<Connection> subscription =
                new AtomicReference<>(game.subscribe(Bank.Job.class, job -> bank.trade()));
        add(
                "subscribe",
                Kind.BRIEF,
                () -> flip(() -> subscription.get().isConnected(), on -> {
                    if (on) {
                        subscription.set(game.subscribe(Bank.Job.class, job -> bank.trade()));
                    } else {
                        subscription.get().disconnect();
                    }
                }));
        Listener listener = new Listener() {};
        add("addListener removeListener", Kind.BRIEF, () -> {
            game.removeListener(listener);
            game.addListener(listener);
        });
    }

    /** Changes a setting that only this thread changes: it then has the new value, or the old if that was refused. */
    private static void flip(BooleanSupplier setting, Consumer<Boolean> change) {
        boolean before = setting.getAsBoolean();
        try {
            change.accept(!before);
        } catch (IllegalStateException refused) {
            assertThat(setting.getAsBoolean()).isEqualTo(before);
            throw refused;
        }
        assertThat(setting.getAsBoolean()).isEqualTo(!before);
    }

    private void addQuestions() {
        add("plan", Kind.FREE, () -> assertThat(game.plan().fingerprint()).isNotEmpty());
        add("nodes", Kind.FREE, () -> assertThat(game.nodes()).isNotEmpty());
        add(
                "introspect",
                Kind.FREE,
                () -> assertThat(game.introspect().postedEvents()).isAtLeast(0));
        add(
                "inState",
                Kind.FREE,
                () -> assertThat(game.inState(Bank.Standing.class)).isTrue());
        add(
                "isEnabled",
                Kind.FREE,
                () -> assertThat(game.isEnabled(Bank.class)).isEqualTo(game.isEnabled(Bank.class, "trade")));
        add(
                "droppedSteps",
                Kind.FREE,
                () -> assertThat(game.droppedSteps(Bank.class)).isAtLeast(0));
        add("clock isPaused scale", Kind.FREE, () -> {
            assertThat(game.clock().isPaused()).isEqualTo(paused);
            assertThat(game.clock().scale()).isAnyOf(1.0, 2.0);
        });
        add("time dt elapsed alpha smoothing", Kind.FREE, () -> {
            FrameTime time = game.time();
            assertThat(time.dt()).isEqualTo(DT);
            assertThat(time.elapsed()).isAtLeast(DT);
            assertThat(time.frame()).isAtLeast(1);
            assertThat(time.smoothing(1)).isGreaterThan(0f);
            assertThat(time.alpha()).isIn(Range.closed(0f, 1f));
            assertThat(time.alpha(Bank.class)).isIn(Range.closed(0f, 1f));
        });
    }

    private void addTasks() {
        Tasks tasks = game.tasks();
        addJob("tasks spawn", Kind.BRIEF, () -> game.tasks().spawn(bank::work));
        addJob("delay", Kind.BRIEF, () -> tasks.delay(DT, bank::work));
        addJob("afterFrames", Kind.BRIEF, () -> tasks.afterFrames(2, bank::work));
        addJob("stepped", Kind.BRIEF, () -> {
            SteppedTask task = tasks.stepped(Bank.class, () -> {});
            task.stepSoon(() -> {
                bank.work();
                task.finish();
            });
        });
        addJob("onGameClock", Kind.BRIEF, () -> tasks.onGameClock().delay(DT, bank::work));
        addJob("whileIn", Kind.BRIEF, () -> tasks.whileIn(Bank.Standing.class).spawn(bank::work));
        addJob(
                "script",
                Kind.BRIEF,
                () -> tasks.script(waited -> {
                    bank.work();
                    return Script.DONE;
                }));
        addJob(
                "blockingScript",
                Kind.EXCLUSIVE,
                () -> tasks.blockingScript(Thread::new, waiter -> {
                    waiter.waitFor(DT);
                    bank.work();
                }));
        addJob("async", Kind.EXCLUSIVE, () -> tasks.async(Runnable::run, () -> 0, result -> bank.work()));
        AtomicReference<Task> sleeper = new AtomicReference<>(tasks.delay(1e6, bank::work));
        add(
                "cancel isActive",
                Kind.BRIEF,
                () -> flip(() -> sleeper.get().isActive(), on -> {
                    if (on) {
                        sleeper.set(tasks.delay(1e6, bank::work));
                    } else {
                        sleeper.get().cancel();
                    }
                }));
        add("remaining activeCount", Kind.FREE, () -> {
            assertThat(sleeper.get().remaining()).isAtLeast(0.0);
            assertThat(tasks.activeCount()).isAtLeast(0);
        });
        add("setMinimumWait", Kind.BRIEF, () -> tasks.setMinimumWait(DT * random.nextInt(3)));
        add("setBudget", Kind.BRIEF, () -> tasks.setBudget(random.nextBoolean() ? 10 : Double.POSITIVE_INFINITY));
        add("setTimeSource", Kind.BRIEF, () -> tasks.setTimeSource(TimeSource.SYSTEM));
    }

    private void addSaves() {
        BankDispatcher twin = new BankDispatcher(new Bank());
        add("save", Kind.BRIEF, () -> {
            latestSave = game.save();
            twin.restore(latestSave);
            assertThat(twin.differences(latestSave)).isEmpty();
        });
        add(
                "differences",
                Kind.BRIEF,
                () -> assertThat(game.differences(latestSave)).containsNoDuplicates());
    }

    /** Returns whether the call was accepted. A refusal must name the thread that is inside, and the way out. */
    private static boolean attempt(Runnable call, String otherThread) {
        try {
            call.run();
            return true;
        } catch (IllegalStateException refused) {
            if (!refused.getMessage().contains(otherThread)
                    || !refused.getMessage().contains("post")) {
                throw refused;
            }
            return false;
        }
    }

    /** Runs frames until the second thread has ended, and returns how many of them were refused. */
    private long driveDuring(Runnable second) {
        var ended = CompletableFuture.runAsync(second, body -> daemon(body, SECOND));
        var refused = CompletableFuture.supplyAsync(
                () -> {
                    long count = 0;
                    try {
                        while (!ended.isDone()) {
                            count += attempt(this::frame, SECOND) ? 0 : 1;
                            framesTried.incrementAndGet();
                            Thread.yield();
                        }
                    } finally {
                        framesTried.set(-1);
                    }
                    return count;
                },
                body -> daemon(body, DRIVER));
        long count = refused.join();
        ended.join();
        return count;
    }

    private static void daemon(Runnable body, String name) {
        Thread thread = new Thread(body, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Calls until enough calls were accepted and, unless they are free, enough were refused. */
    private void hammer(List<Call> choice, int enough) {
        boolean allFree = choice.stream().allMatch(call -> call.kind() == Kind.FREE);
        int accepted = 0;
        int refused = 0;
        while ((accepted < enough || (refused < enough && !allFree)) && framesTried.get() >= 0) {
            long tried = framesTried.get();
            for (int i = 0; i < 5; i++) {
                Call call = choice.get(random.nextInt(choice.size()));
                if (attempt(call.body(), DRIVER)) {
                    accepted++;
                } else {
                    assertWithMessage("the kind of %s, which was refused", call.method())
                            .that(call.kind())
                            .isNotEqualTo(Kind.FREE);
                    refused++;
                }
                Thread.yield();
            }
            // Keeps pace with the driver, so that the calls meet frames and no queue fills.
            while (framesTried.get() == tried && tried >= 0) {
                Thread.yield();
            }
        }
    }

    private void assertTheGameGoesOn() {
        game.clock().resume();
        long rounds = bank.rounds();
        for (int i = 0; i < 10; i++) {
            frame();
        }
        assertThat(bank.rounds()).isEqualTo(rounds + 10);
        assertThat(bank.jobsDone()).isEqualTo(jobsAccepted);
        game.restore(game.save());
        game.close();
        assertThat(bank.faults).isEmpty();
    }

    private void assertRefusedOrRight(List<Call> choice, int enough) {
        long framesRefused = driveDuring(() -> hammer(choice, enough));
        if (choice.stream().noneMatch(call -> call.kind() == Kind.EXCLUSIVE)) {
            assertWithMessage("frames that were refused").that(framesRefused).isEqualTo(0);
        }
        assertThat(game.time().frame()).isEqualTo(framesBegun.get());
        assertTheGameGoesOn();
    }

    static List<String> methods() {
        return new SecondThreadStressTest()
                .calls.stream().map(Call::method).distinct().toList();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void eachMethodAlone(String method) {
        assertRefusedOrRight(
                calls.stream().filter(call -> call.method().equals(method)).toList(), CALLS);
    }

    @Test
    void allMethodsInRandomOrder() {
        assertRefusedOrRight(calls, 40 * CALLS);
    }

    @Test
    void restores() {
        List<Call> restores = List.of(
                new Call("restore", Kind.EXCLUSIVE, () -> game.restore(latestSave)),
                new Call(
                        "restoreMatching",
                        Kind.EXCLUSIVE,
                        () -> assertThat(game.restoreMatching(latestSave)).isEmpty()));
        driveDuring(() -> hammer(restores, CALLS));
        assertTheGameGoesOn();
    }

    @RepeatedTest(20)
    void close() {
        Throwable end = assertThrows(
                CompletionException.class,
                () -> driveDuring(() -> {
                    while (framesTried.get() == 0 || !attempt(game::close, DRIVER)) {
                        Thread.yield();
                    }
                    while (framesTried.get() >= 0) {
                        Thread.yield();
                    }
                }));
        assertThat(end).hasCauseThat().hasMessageThat().contains("the dispatcher is closed");
        assertThat(game.time().frame()).isEqualTo(framesBegun.get());
        assertThat(bank.faults).isEmpty();
    }

    @Test
    void noMethodIsLeftOut() {
        Set<String> called = new HashSet<>(List.of("restore", "restoreMatching", "close"));
        calls.forEach(call -> called.addAll(List.of(call.method().split(" "))));
        Stream<Method> generated = Stream.of(BankDispatcher.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()));
        Stream<Method> documented = Stream.of(
                        SaveableDispatcher.class,
                        Instrumented.class,
                        GameClock.class,
                        FrameTime.class,
                        Tasks.class,
                        Task.class,
                        Connection.class)
                .flatMap(type -> Stream.of(type.getMethods()));
        assertThat(called)
                .containsAtLeastElementsIn(Stream.concat(generated, documented)
                        .map(Method::getName)
                        .distinct()
                        .toList());
    }
}
