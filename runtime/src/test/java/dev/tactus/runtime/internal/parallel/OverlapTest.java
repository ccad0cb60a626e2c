package dev.tactus.runtime.internal.parallel;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.Workers;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapTest {
    @Test
    void theFrameGoesOnWhileTheSameDaemonThreadRunsTheSystem() {
        Rig rig = new Rig(ErrorPolicy.PROPAGATE, 1);
        Semaphore frameWentOn = new Semaphore(0);
        Set<Thread> threads = new HashSet<>();
        ParallelSystem draw = rig.plain("A.draw", () -> {
            assertThat(frameWentOn.tryAcquire(30, SECONDS)).isTrue();
            threads.add(Thread.currentThread());
            rig.defer("drawn");
        });
        try (Overlap overlap = new Overlap(rig.failures, rig.deferred, draw)) {
            for (int frame = 0; frame < 5; frame++) {
                draw.include(null);
                overlap.start(null);
                overlap.leave(false, false);
                frameWentOn.release();
                assertThat(rig.applied).hasSize(frame);
                overlap.leave(true, false);
                assertThat(rig.applied).hasSize(frame + 1);
            }
        }
        assertThat(threads).hasSize(1);
        Thread thread = threads.iterator().next();
        assertThat(thread.getName()).startsWith("tactus-overlap-");
        assertThat(thread.isDaemon()).isTrue();
        assertThat(thread.isAlive()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aFailureWaitsForTheJoinOnAnyNumberOfThreads(int threads) {
        Set<Thread> seen = new HashSet<>();
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, threads)) {
            ParallelSystem draw = rig.plain("A.draw", () -> {
                seen.add(Thread.currentThread());
                rig.defer("lost");
                Workers.checkSerial();
            });
            try (Overlap overlap = new Overlap(rig.failures, rig.deferred, draw)) {
                draw.include(null);
                overlap.start(rig.workers);
                assertThrows(IllegalStateException.class, overlap::join);
                overlap.join();
            }
            assertThat(rig.applied).isEmpty();
        }
        assertThat(seen.contains(Thread.currentThread())).isEqualTo(threads == 1);
    }

    @Test
    void aFrameThatFailsStillJoinsAndKeepsOnlyTheOverlappedChanges() {
        Rig rig = new Rig(ErrorPolicy.PROPAGATE, 1);
        ParallelSystem draw = rig.each("A.draw", i -> rig.defer("drawn " + i));
        try (Overlap overlap = new Overlap(rig.failures, rig.deferred, draw)) {
            rig.deferred.enter();
            draw.includeEach(2);
            overlap.start(null);
            rig.defer("of the system that threw");
            overlap.leave(true, true);
            rig.deferred.leave(true, true);
        }
        assertThat(rig.applied).containsExactly("drawn 0", "drawn 1").inOrder();
    }
}
