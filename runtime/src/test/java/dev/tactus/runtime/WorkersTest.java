package dev.tactus.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @Property(tries = 60, seed = "1")
    void everyIndexRunsOnce(
            @ForAll @IntRange(min = 1, max = 9) int threads,
            @ForAll @IntRange(min = -1000, max = 1000) int from,
            @ForAll @IntRange(max = 3000) int length) {
        int[] runs = new int[length];
        try (Workers workers = Workers.of(threads)) {
            for (int pass = 0; pass < 40; pass++) {
                workers.forRange(from, from + length, i -> runs[i - from]++);
            }
        }
        assertThat(Arrays.stream(runs).filter(count -> count != 40).count()).isEqualTo(0);
    }

    @Test
    void aRangeMayEndAtTheLargestInt() {
        AtomicInteger runs = new AtomicInteger();
        try (Workers workers = Workers.of(3)) {
            workers.forRange(Integer.MAX_VALUE - 1000, Integer.MAX_VALUE, i -> runs.incrementAndGet());
        }
        assertThat(runs.get()).isEqualTo(1000);
    }

    @Test
    void badArgumentsNameTheFix() {
        assertThat(assertThrows(IllegalArgumentException.class, () -> Workers.of(0)))
                .hasMessageThat()
                .contains("from 1 to 1024");
        assertThat(assertThrows(
                        IllegalArgumentException.class, () -> Workers.serial().forRange(2, 1, i -> {})))
                .hasMessageThat()
                .contains("runs backwards");
    }

    @Test
    void allThreadsWorkAtOnceAndAreNamedDaemonsThatEndOnClose() {
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        CyclicBarrier barrier = new CyclicBarrier(8);
        try (Workers workers = Workers.of(8)) {
            workers.forRange(0, 8, i -> {
                seen.add(Thread.currentThread());
                meet(barrier);
            });
        }
        assertThat(seen.remove(Thread.currentThread())).isTrue();
        assertThat(seen).hasSize(7);
        for (Thread thread : seen) {
            assertThat(thread.getName()).startsWith("tactus-worker-");
            assertThat(thread.isDaemon()).isTrue();
            assertThat(thread.isAlive()).isFalse();
        }
    }

    @Test
    void oneSlowElementDoesNotHoldUpAShareOfTheRest() {
        CountDownLatch most = new CountDownLatch(600);
        try (Workers workers = Workers.of(2)) {
            workers.forRange(0, 640, i -> {
                if (i == 0) {
                    await(most);
                }
                most.countDown();
            });
        }
        assertThat(most.getCount()).isEqualTo(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void theLowestIndexThatThrowsIsRethrownAndTheRestStillRun(int threads) {
        AtomicInteger runs = new AtomicInteger();
        try (Workers workers = Workers.of(threads)) {
            Exception thrown = assertThrows(
                    IllegalStateException.class,
                    () -> workers.forRange(0, 1000, i -> {
                        runs.incrementAndGet();
                        if (i % 300 == 7) {
                            throw new IllegalStateException("" + i);
                        }
                    }));
            assertThat(thrown).hasMessageThat().isEqualTo("7");
            assertThat(Arrays.stream(thrown.getSuppressed()).map(Throwable::getMessage))
                    .containsExactly("307", "607", "907")
                    .inOrder();
        }
        assertThat(runs.get()).isEqualTo(1000);
    }

    @Test
    void aCheckedExceptionFromAnotherLanguageIsWrapped() {
        IOException checked = new IOException();
        assertThat(assertThrows(
                        SystemException.class, () -> Workers.serial().forRange(0, 1, i -> throwAnyway(checked))))
                .hasCauseThat()
                .isSameInstanceAs(checked);
    }

    @Test
    void anErrorInAWorkerReachesTheCallerAndTheWorkerLivesOn() {
        Thread caller = Thread.currentThread();
        CyclicBarrier barrier = new CyclicBarrier(2);
        try (Workers workers = Workers.of(2)) {
            for (int pass = 0; pass < 3; pass++) {
                assertThrows(
                        StackOverflowError.class,
                        () -> workers.forRange(0, 2, i -> {
                            meet(barrier);
                            if (!Thread.currentThread().equals(caller)) {
                                throw new StackOverflowError();
                            }
                        }));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void checkSerialRefusesEveryIndexWhicheverThreadRunsIt(int threads) {
        try (Workers workers = Workers.of(threads)) {
            Exception thrown = assertThrows(
                    IllegalStateException.class, () -> workers.forRange(0, 10, i -> Workers.checkSerial()));
            assertThat(thrown.getSuppressed()).hasLength(9);
            assertThat(thrown).hasMessageThat().contains("@Synchronize");
        }
        Workers.checkSerial();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aLoopMayRunInsideItself(int threads) {
        AtomicInteger leaves = new AtomicInteger();
        try (Workers workers = Workers.of(threads)) {
            branch(workers, 6, leaves);
        }
        assertThat(leaves.get()).isEqualTo(4096);
    }

    @Test
    void aCallerThatWaitsHelpsWithTheLoopsInsideItsOwn() {
        Thread caller = Thread.currentThread();
        CyclicBarrier barrier = new CyclicBarrier(2);
        Set<Thread> inner = ConcurrentHashMap.newKeySet();
        try (Workers workers = Workers.of(2)) {
            workers.forRange(0, 2, i -> {
                meet(barrier);
                if (!Thread.currentThread().equals(caller)) {
                    workers.forRange(0, 2, j -> {
                        inner.add(Thread.currentThread());
                        meet(barrier);
                    });
                }
            });
        }
        assertThat(inner).contains(caller);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void manyThreadsMayShareOnePoolEvenWhileItCloses(int threads) throws Exception {
        Workers workers = Workers.of(threads);
        CountDownLatch halfWay = new CountDownLatch(12);
        List<FutureTask<Long>> drivers = new ArrayList<>();
        for (int driver = 0; driver < 12; driver++) {
            drivers.add(new FutureTask<>(() -> {
                AtomicLong sum = new AtomicLong();
                for (int pass = 0; pass < 400; pass++) {
                    workers.forRange(0, 10, i -> workers.forRange(0, 10, j -> sum.addAndGet(10L * i + j)));
                    if (pass == 200) {
                        halfWay.countDown();
                    }
                }
                return sum.get();
            }));
            new Thread(drivers.get(driver)).start();
        }
        await(halfWay);
        workers.close();
        for (FutureTask<Long> driver : drivers) {
            assertThat(driver.get(60, SECONDS)).isEqualTo(400L * 4950);
        }
    }

    @Test
    void aPoolMayBeClosedFromInsideItsOwnLoopAndThenRunsOnTheCaller() {
        CyclicBarrier barrier = new CyclicBarrier(3);
        Workers workers = Workers.of(3);
        workers.forRange(0, 3, i -> {
            meet(barrier);
            workers.close();
        });
        workers.close();
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        workers.forRange(0, 100, i -> seen.add(Thread.currentThread()));
        assertThat(seen).containsExactly(Thread.currentThread());
    }

    private static void branch(Workers workers, int depth, AtomicInteger leaves) {
        if (depth == 0) {
            leaves.incrementAndGet();
        } else {
            workers.forRange(0, 4, i -> branch(workers, depth - 1, leaves));
        }
    }

    private static void meet(CyclicBarrier barrier) {
        try {
            barrier.await(30, SECONDS);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(30, SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwAnyway(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
