package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each run of a user's code has a view of time of its own, which does not change under it. */
final class TimeViewTest {
    private final Log log = new Log();

    /** The dispatcher builds it, and so gives it one {@code FrameTime} for all who use it. */
    record Watch(FrameTime time) {
        double dt() {
            return time.dt();
        }
    }

    @Schedule(Watch.class)
    record Together(Workers workers, @Shared CyclicBarrier both, Log log) {
        @Parallel
        static void quick(Watch watch, CyclicBarrier both, Log log) throws Exception {
            if (watch.time().frame() == 3) {
                log.add("quick " + readWhileBothRun(watch, both));
            }
        }

        @Parallel
        @Every(frames = 3)
        static void slow(Watch watch, CyclicBarrier both, Log log) throws Exception {
            log.add("slow " + readWhileBothRun(watch, both));
        }

        private static double readWhileBothRun(Watch watch, CyclicBarrier both) throws Exception {
            both.await(30, SECONDS);
            double dt = watch.dt();
            both.await(30, SECONDS);
            return dt;
        }
    }

    @Test
    void twoParallelSystemsEachSeeTheirOwnTimeThroughOneHelper() {
        try (Workers workers = Workers.of(2)) {
            Dispatcher game = new TimeViewTest_TogetherDispatcher(new Together(workers, new CyclicBarrier(2), log));
            for (int frame = 0; frame < 3; frame++) {
                game.frame(0.125);
            }
        }
        assertThat(log.take()).containsExactly("quick 0.125", "slow 0.375");
    }

    @Schedule(Watch.class)
    record Crowd(Workers workers, Population<Double> members, Log log) {
        @Phase(UserInput.class)
        static void serial(@ForEach Double interval, Watch watch, Log log) {
            log.add(watch.dt() == interval);
        }

        @Phase(RenderStep.class)
        @Parallel
        static void parallel(@ForEach Double interval, Watch watch, FrameTime time, Workers workers, Log log) {
            workers.forRange(0, 4, i -> log.add(watch.dt() == interval && time.dt() == interval));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aHelperShowsEachMembersOwnTimeEvenInsideARange(int threads) {
        Population<Double> members = new Population<>();
        for (double interval = 1; interval <= 20; interval++) {
            members.add(interval, ProcessingLevel.every(interval));
        }
        try (Workers workers = Workers.of(threads)) {
            Dispatcher game = new TimeViewTest_CrowdDispatcher(new Crowd(workers, members, log));
            for (int frame = 0; frame < 100; frame++) {
                game.frame(1);
            }
        }
        assertThat(Set.copyOf(log.take())).containsExactly(true);
    }

    record Ping(boolean fails) {}

    @Schedule(value = Watch.class, rates = @Rate(of = Physics.class, hz = 8))
    record Nested(Workers workers, Log log) {
        @Phase(Physics.class)
        static void step(Watch watch, Events<Ping> pings, Workers workers, Deferred deferred, Tasks tasks, Log log) {
            pings.fire(new Ping(false), 7);
            log.add("after fire " + watch.dt());
            assertThrows(ArithmeticException.class, () -> pings.fire(new Ping(true), 9));
            log.add("after a throw " + watch.dt());
            workers.forRange(0, 2, i -> log.add("range " + watch.dt()));
            tasks.spawn(() -> log.add("task " + watch.dt()));
        }

        @RunOn(Ping.class)
        static void pong(Ping ping, Watch watch, Log log) {
            log.add("handler " + watch.dt());
            if (ping.fails()) {
                throw new ArithmeticException();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aHelperFollowsAHandlerAndComesBackToItsCaller(int threads) {
        try (Workers workers = Workers.of(threads)) {
            Dispatcher game = new TimeViewTest_NestedDispatcher(new Nested(workers, log));
            game.frame(0.1875);
            log.expect(
                    "handler 7.0",
                    "after fire 0.125",
                    "handler 9.0",
                    "after a throw 0.125",
                    "range 0.125",
                    "range 0.125");
            game.frame(0.03125);
            log.expect("task 0.03125");
        }
    }

    /** Holds an overlapped system until the frame has gone on, unless it runs in place. */
    @Shared
    static final class Relay {
        private final Thread driver = Thread.currentThread();
        private final Semaphore wentOn = new Semaphore(0);

        void await() throws InterruptedException {
            assertThat(driver.equals(Thread.currentThread()) || wentOn.tryAcquire(30, SECONDS))
                    .isTrue();
        }
    }

    @Schedule(value = Watch.class, rates = @Rate(of = Physics.class, hz = 8))
    record Blending(Workers workers, Relay relay, Log log) {
        @Phase(Draw.class)
        @Overlapped
        static void draw(FrameTime time, Watch watch, Relay relay, Log log) throws InterruptedException {
            relay.await();
            log.add(List.of(
                    time.alpha(), time.alpha(Physics.class), watch.time().alpha(), watch.dt()));
        }

        @Phase(Physics.class)
        static void step() {}

        @Phase(Last.class)
        static void finish(Relay relay) {
            relay.wentOn.release();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anOverlappedSystemKeepsTheAlphaThatItStartedWith(int threads) {
        try (Workers workers = Workers.of(threads);
                var game = new TimeViewTest_BlendingDispatcher(new Blending(workers, new Relay(), log))) {
            game.frame(0.1875);
            game.frame(0.15625);
        }
        log.expect(List.of(0f, 0f, 0f, 0.1875), List.of(0.5f, 0.5f, 0.5f, 0.15625));
    }

    @Schedule(Saving.class)
    record Saving(Workers workers, Relay relay, Log log) {
        @RunOn(String.class)
        @Overlapped
        static void write(String slot, FrameTime time, Relay relay, Log log) throws InterruptedException {
            relay.await();
            log.add(slot + " " + time.dt());
        }

        @RunOn(String.class)
        static void announce(Events<Ping> pings) {
            pings.fire(new Ping(false), 9);
        }

        @RunOn(Ping.class)
        static void pong(Relay relay, FrameTime time) {
            relay.wentOn.release();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anOverlappedHandlerKeepsItsDtWhileAnotherEventIsFired(int threads) {
        try (Workers workers = Workers.of(threads);
                var game = new TimeViewTest_SavingDispatcher(new Saving(workers, new Relay(), log))) {
            for (int i = 1; i <= 50; i++) {
                game.fire("slot", i);
                log.expect("slot " + (double) i);
            }
        }
    }

    @Schedule(value = Exact.class, open = Cleanup.class)
    record Exact(Workers workers, Log log) {
        @Phase(UserInput.class)
        static void real(float dt, FrameTime time, Log log) {
            log.add(List.of(dt, time.dt()));
        }

        @Phase(Update.class)
        static void pausable(float dt, FrameTime time, Log log) {
            real(dt, time, log);
        }

        @Phase(PostUpdate.class)
        @Parallel
        static void parallel(float dt, FrameTime time, Log log) {
            real(dt, time, log);
        }

        @Phase(Last.class)
        @Overlapped
        static void overlapped(float dt, FrameTime time, Log log) {
            real(dt, time, log);
        }

        @RunOn(Ping.class)
        static void handler(float dt, FrameTime time, Log log) {
            real(dt, time, log);
        }
    }

    @Test
    void aDtArrivesBitForBit() {
        Random random = new Random(3);
        Log callback = new Log();
        var game = new TimeViewTest_ExactDispatcher(new Exact(Workers.serial(), log));
        game.connect(Cleanup.class, callback::add);
        for (int i = 0; i < 500; i++) {
            double dt = i == 0 ? 1e-12 : i % 2 == 0 ? random.nextFloat() / 30 : random.nextDouble() / 4;
            Object seen = List.of((float) dt, dt);
            game.frame(dt);
            game.fire(new Ping(false));
            log.expect(seen, seen, seen, seen, seen);
            callback.expect((float) dt);
            game.fire(new Ping(false), 3 * dt);
            log.expect(List.of((float) (3 * dt), 3 * dt));
        }
    }

    @Schedule(Throttled.class)
    record Throttled(Log log) {
        @RunOn(String.class)
        @Every(seconds = 1)
        static void real(String event, Log log) {
            log.add(event);
        }

        @RunOn(Integer.class)
        @Every(seconds = 1)
        @Pausable
        static void pausable(Integer event, Log log) {
            log.add(event);
        }
    }

    private final TimeViewTest_ThrottledDispatcher throttled = new TimeViewTest_ThrottledDispatcher(new Throttled(log));

    private void play(int quarters) {
        for (int i = 0; i < quarters; i++) {
            throttled.frame(0.25);
        }
    }

    @Test
    void anIntervalOnAHandlerCountsTheTimeBetweenItsEvents() {
        play(8);
        throttled.fire("rare");
        play(8);
        throttled.fire("rare again");
        for (int i = 0; i < 20; i++) {
            throttled.fire("burst");
        }
        play(3);
        throttled.fire("too soon");
        play(1);
        throttled.fire("on the beat");
        log.expect("rare", "rare again", "on the beat");
    }

    @Test
    void anIntervalOnAPausableHandlerCountsNoPause() {
        play(2);
        throttled.clock().pause();
        play(40);
        throttled.clock().resume();
        play(1);
        throttled.fire(1);
        play(1);
        throttled.fire(2);
        log.expect(2);
    }

    @Test
    void anIntervalOnAHandlerCountsTheDtThatFireGives() {
        for (int i = 1; i <= 4; i++) {
            throttled.fire("event " + i, 0.5);
        }
        log.expect("event 2", "event 4");
    }
}
