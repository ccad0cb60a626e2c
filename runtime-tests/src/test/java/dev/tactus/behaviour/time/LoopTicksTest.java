package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.FixedStep;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Receive;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a {@link GameLoop} meets the game clock's cap, and a dispatcher that closes. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class LoopTicksTest {
    @Schedule(value = Server.class, rates = @Rate(of = Physics.class, hz = 8))
    record Server(Log log, Cues cues, AtomicInteger steps) {
        @Phase(Startup.class)
        void start() {
            cues.reach("startup");
        }

        @Phase(UserInput.class)
        void input(FrameTime time) {
            cues.reach("input " + time.frame());
        }

        @Phase(Physics.class)
        void step() {
            steps.incrementAndGet();
        }

        @Phase(Update.class)
        void tick(double dt, FrameTime time) {
            log.add(dt);
            cues.reach("tick " + time.frame());
        }

        @Phase(Shutdown.class)
        void end() {
            log.add("shutdown");
        }
    }

    private final class HandTime implements TimeSource {
        long now;

        @Override
        public long nanoTime() {
            return now;
        }

        @Override
        public void waitUntil(long deadline) {
            now = deadline;
            cues.reach("wait");
        }
    }

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final AtomicInteger steps = new AtomicInteger();
    private final Dispatcher server = new LoopTicksTest_ServerDispatcher(new Server(log, cues, steps));
    private final HandTime time = new HandTime();
    private final GameLoop everyTwoSeconds = new GameLoop(0.5, time);

    private void runTwoTicks() {
        cues.at("tick 2", everyTwoSeconds::stop);
        everyTwoSeconds.run(server);
    }

    @Test
    void theDefaultCapCutsNeitherASlowTickNorItsSteps() {
        runTwoTicks();
        log.expect(2.0, 2.0);
        assertThat(steps.get()).isEqualTo(32);
        assertThat(server.droppedSteps(Physics.class)).isEqualTo(0);
    }

    @Test
    void aSlowTickIsStillWholeWhenItsTimeIsWorkedOutAgain() {
        cues.at("input 2", () -> server.clock().setScale(0.5));
        runTwoTicks();
        log.expect(2.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1})
    void aCapThatTheGameSetStillCuts(double cap) {
        server.clock().setMaxDelta(cap);
        runTwoTicks();
        log.expect(cap, cap);
    }

    @Test
    void runReturnsWithNoMoreWaitingOnceASystemHasClosedTheDispatcher() {
        cues.at("tick 2", server::close);
        everyTwoSeconds.run(server);
        log.expect(2.0, 2.0, "shutdown");
        assertThat(time.now).isEqualTo(SECONDS.toNanos(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"startup", "input 1", "wait"})
    void runReturnsWhereverTheDispatcherIsClosed(String place) {
        cues.at(place, server::close);
        everyTwoSeconds.run(server);
        log.expect(2.0, "shutdown");
    }

    @Test
    void runReturnsAtOnceForADispatcherThatIsClosed() {
        server.close();
        everyTwoSeconds.run(server);
        log.expect();
        assertThat(time.now).isEqualTo(0);
    }

    @Test
    void whatAFrameThrowsComesOutEvenIfItClosedTheDispatcher() {
        cues.at("tick 1", () -> {
            server.close();
            throw new IllegalStateException("broken");
        });
        log.addThrownBy(() -> everyTwoSeconds.run(server));
        log.expect(2.0, "shutdown", "IllegalStateException: broken");
    }

    @Schedule(
            value = Saved.class,
            saveable = true,
            unsaved = {Log.class, AtomicInteger.class})
    record Saved(Log log, AtomicInteger steps, GameLoop loop) {
        @Phase(Receive.class)
        @FixedStep(hz = 8)
        void poll() {
            steps.incrementAndGet();
        }

        @Phase(Update.class)
        void tick(double dt) {
            log.add(dt);
            loop.stop();
        }
    }

    private SaveableDispatcher newSaved() {
        return new LoopTicksTest_SavedDispatcher(new Saved(log, steps, everyTwoSeconds));
    }

    @Test
    void aSlowTickDropsNoStepOnRealTime() {
        everyTwoSeconds.run(newSaved());
        assertThat(steps.get()).isEqualTo(16);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSaveKeepsWhetherTheGameSetTheCap(boolean set) {
        SaveableDispatcher original = newSaved();
        SaveableDispatcher restored = newSaved();
        (set ? original : restored).clock().setMaxDelta(0.25);
        restored.restore(original.save());
        everyTwoSeconds.run(restored);
        log.expect(set ? 0.25 : 2.0);
    }

    @Test
    void aSaveOfASlowLoopReplaysWithPlainFrames() {
        SaveableDispatcher original = newSaved();
        everyTwoSeconds.run(original);
        SaveableDispatcher restored = newSaved();
        restored.restore(original.save());
        restored.frame(2);
        log.expect(2.0, 2.0);
    }

    private static void awaitStandstill(Thread thread) {
        while (thread.getState() == Thread.State.RUNNABLE) {
            LockSupport.parkNanos(100_000);
        }
    }

    @Test
    void aTickWaitsForAnotherThreadThatIsInside() throws Exception {
        var runner = new FutureTask<Void>(this::runTwoTicks, null);
        server.afterFrame(() -> {
            Thread thread = new Thread(runner);
            thread.start();
            awaitStandstill(thread);
            log.add("leaving");
        });
        runner.get();
        log.expect("leaving", 2.0, 2.0);
    }

    @Test
    void aCloseFromAnotherThreadEndsALongWait() throws Exception {
        var ticked = new CountDownLatch(1);
        cues.at("tick 1", ticked::countDown);
        var runner = new FutureTask<Void>(() -> new GameLoop(0.001).run(server), null);
        Thread thread = new Thread(runner);
        thread.setDaemon(true);
        thread.start();
        ticked.await();
        awaitStandstill(thread);
        server.close();
        runner.get();
        log.expect(1000.0, "shutdown");
    }
}
