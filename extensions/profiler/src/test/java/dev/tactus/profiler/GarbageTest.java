package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

final class GarbageTest {
    private static final int UNIT = 1_000_000;

    static volatile Object kept;

    static void litter(int units) {
        kept = new byte[units * UNIT];
    }

    @Schedule(
            instrument = true,
            open = {Update.class, Integer.class})
    record Game(Workers workers, CyclicBarrier barrier) {
        @Phase(Update.class)
        static void send(Events<Integer> events) {
            litter(1);
            events.fire(2);
        }

        @RunOn(Integer.class)
        static void handle(Integer units) {
            litter(units);
        }

        @Phase(Update.class)
        static void tidy(Tasks tasks) {}

        @Phase(Update.class)
        @Parallel
        static void left(CyclicBarrier barrier) throws Exception {
            barrier.await(1, TimeUnit.MINUTES);
            litter(3);
        }

        @Phase(Update.class)
        @Parallel
        static void right(CyclicBarrier barrier) throws Exception {
            barrier.await(1, TimeUnit.MINUTES);
            litter(4);
        }
    }

    private final Workers workers = Workers.of(2);
    private final CyclicBarrier barrier = new CyclicBarrier(2);
    private final GarbageTest_GameDispatcher game = new GarbageTest_GameDispatcher(new Game(workers, barrier));
    private final Profiler profiler = Profiler.attach(game);

    @AfterEach
    void close() {
        game.close();
        workers.close();
    }

    /** Rounds away what the JVM allocates as it links a call for the first time. */
    private Map<String, Long> unitsOfAFrame() {
        game.frame(0.01);
        Map<String, Long> units = new TreeMap<>();
        for (Timing timing : profiler.timings()) {
            units.put(timing.system().replaceAll(".*\\.", ""), timing.allocatedBytes() / UNIT);
        }
        return units;
    }

    @Test
    void eachSystemIsChargedItsOwnOnAnyThread() {
        assertThat(unitsOfAFrame()).containsExactly("send", 1L, "handle", 2L, "tidy", 0L, "left", 3L, "right", 4L);
        assertThat(profiler.table()).containsMatch("Game.right .* 4\\.\\d\\d MB\n");
    }

    @Test
    void tasksCallbacksAndSubscribersHaveRows() {
        game.tasks().spawn(() -> litter(5));
        game.bind(Update.class, "camera", 0, dt -> litter(6));
        game.subscribe(Integer.class, units -> litter(7));

        assertThat(unitsOfAFrame())
                .containsAtLeast(
                        "GarbageTest (task)", 5L, "camera (callback)", 6L, "GarbageTest (subscriber)", 7L, "send", 1L);
    }

    @Test
    void aLoopIsChargedWhatItsHelpersAllocate() {
        game.bind(
                Update.class,
                "loop",
                0,
                dt -> workers.forRange(0, 2, index -> {
                    try {
                        barrier.await(1, TimeUnit.MINUTES);
                    } catch (Exception e) {
                        throw new AssertionError(e);
                    }
                    litter(4);
                }));

        assertThat(unitsOfAFrame()).containsEntry("loop (callback)", 8L);
    }

    @Test
    void aBlockingScriptIsChargedWhatItsThreadAllocatesButNotItsHandlers() {
        game.tasks().blockingScript(Thread::new, waiter -> {
            litter(5);
            game.fire(10);
            waiter.waitFor(1);
        });

        assertThat(unitsOfAFrame()).containsAtLeast("GarbageTest (task)", 5L, "handle", 12L);
    }

    private static long collectorMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    @Test
    void aSlowFrameSaysHowMuchTheCollectorTook() {
        profiler.setBudget(1e-9);
        game.connect(Update.class, dt -> {
            // The collector counts whole milliseconds.
            for (long enough = collectorMillis() + 2; collectorMillis() < enough; ) {
                System.gc();
            }
        });
        game.frame(0.01);

        SlowFrame slow = profiler.slowFrames().get(0);
        assertThat(slow.gcNanos()).isGreaterThan(0);
        assertThat(slow.gcNanos()).isAtMost(slow.nanos());
        assertThat(profiler.budgetReport()).containsMatch("took .*, with .* ms of garbage collection: ");
    }
}
