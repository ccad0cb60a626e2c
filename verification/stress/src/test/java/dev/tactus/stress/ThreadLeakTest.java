package dev.tactus.stress;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Tasks;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ThreadLeakTest {
    /** It has no {@code Workers}, so its dispatcher owns every thread. */
    @Schedule(Owner.class)
    record Owner(@Shared Set<Thread> threads) {
        @Parallel
        static void left(Set<Thread> threads) {
            threads.add(Thread.currentThread());
        }

        @Parallel
        static void right(Set<Thread> threads) {
            threads.add(Thread.currentThread());
        }

        @Phase(Draw.class)
        @Overlapped
        static void draw(Set<Thread> threads) {
            threads.add(Thread.currentThread());
        }

        @Phase(Startup.class)
        static void start(Tasks tasks, Set<Thread> threads) {
            tasks.blockingScript(Thread::new, waiter -> {
                threads.add(Thread.currentThread());
                waiter.waitFor(100);
            });
        }
    }

    @Test
    void tenThousandDispatchersLeaveNoThreadBehind() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        Callable<Object> play = Executors.callable(() -> {
            try (var dispatcher = new ThreadLeakTest_OwnerDispatcher(new Owner(used))) {
                dispatcher.frame(0.05);
            }
        });
        // Several at a time, since on a busy machine each mostly waits for its threads to get a core.
        ExecutorService drivers = Executors.newFixedThreadPool(8);
        for (Future<Object> played : drivers.invokeAll(Collections.nCopies(10_000, play))) {
            played.get();
        }
        drivers.shutdown();
        assertThat(used.size()).isGreaterThan(10_000);

        Set<Thread> left = new HashSet<>(Thread.getAllStackTraces().keySet());
        left.removeAll(before);
        for (Thread thread : left) {
            thread.join(10_000);
        }
        left.removeIf(thread -> !thread.isAlive());
        assertThat(left).isEmpty();
    }
}
