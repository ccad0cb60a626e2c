package dev.tactus.behaviour.parallel;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OverlapTest {
    private final Log log = new Log();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    @Schedule(Drawing.class)
    record Drawing(
            Log log, @Shared Set<Thread> threads, @Shared Semaphore frameWentOn) {
        @Phase(Draw.class)
        @Overlapped
        static void draw(Semaphore frameWentOn, Set<Thread> threads, Deferred deferred, Log log)
                throws InterruptedException {
            assertThat(frameWentOn.tryAcquire(30, SECONDS)).isTrue();
            threads.add(Thread.currentThread());
            deferred.add(log.adds("drawn"));
        }

        @Phase(Update.class)
        static void update(Semaphore frameWentOn, Events<String> events, Log log) {
            events.fire("a call that ends joins nothing of its caller's");
            frameWentOn.release();
            log.add("updated");
        }
    }

    @Test
    void theFrameGoesOnWhileTheSameDaemonThreadRunsTheSystem() {
        try (Dispatcher game = new OverlapTest_DrawingDispatcher(new Drawing(log, threads, new Semaphore(0)))) {
            for (int frame = 0; frame < 5; frame++) {
                game.frame(0.02);
                log.expect("updated", "drawn");
            }
        }
        assertThat(threads).hasSize(1);
        Thread thread = threads.iterator().next();
        assertThat(thread.getName()).startsWith("tactus-overlap-");
        assertThat(thread.isDaemon()).isTrue();
        assertThat(thread.isAlive()).isFalse();
    }

    @Schedule(BadDrawing.class)
    record BadDrawing(Workers workers, Log log, @Shared Set<Thread> threads) {
        @Phase(Draw.class)
        @Overlapped
        static void draw(Set<Thread> threads, Deferred deferred, Log log, FrameTime time) {
            threads.add(Thread.currentThread());
            deferred.add(log.adds("drawn"));
            if (time.frame() == 1) {
                Workers.checkSerial();
            }
        }

        @Phase(Update.class)
        static void update(Log log) {
            log.add("updated");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aFailureWaitsForTheJoinOnAnyNumberOfThreads(int count) {
        try (Workers workers = Workers.of(count);
                Dispatcher game = new OverlapTest_BadDrawingDispatcher(new BadDrawing(workers, log, threads))) {
            assertThrows(IllegalStateException.class, () -> game.frame(0.02));
            log.expect("updated");
            game.frame(0.02);
            log.expect("updated", "drawn");
        }
        assertThat(threads.contains(Thread.currentThread())).isEqualTo(count == 1);
    }

    @Schedule(BadUpdate.class)
    record BadUpdate(List<String> sprites, Log log) {
        @Phase(Draw.class)
        @Overlapped
        static void draw(@ForEach String sprite, Deferred deferred, Log log) {
            deferred.add(log.adds("drawn " + sprite));
        }

        @Phase(Update.class)
        static void update(Deferred deferred, Log log) {
            deferred.add(log.adds("of the system that threw"));
            throw new ArithmeticException();
        }
    }

    @Test
    void aFrameThatFailsStillJoinsAndKeepsOnlyTheOverlappedChanges() {
        try (Dispatcher game = new OverlapTest_BadUpdateDispatcher(new BadUpdate(List.of("sky", "hero"), log))) {
            assertThrows(ArithmeticException.class, () -> game.frame(0.02));
            log.expect("drawn sky", "drawn hero");
        }
    }
}
