package dev.tactus.runtime.internal.pool;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.turn.Failures;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PoolTest {
    private static final Waiting PARK_AT_ONCE = waited -> false;

    private static final Daemons EXHAUSTED = new Daemons(body -> {
        throw new OutOfMemoryError("unable to create native thread");
    });

    private final List<Thread> made = new CopyOnWriteArrayList<>();
    private final List<Thread> ranOn = new CopyOnWriteArrayList<>();

    private final Daemons recording = new Daemons(this::newThread);

    private Thread newThread(Runnable body) {
        Thread thread = new Thread(body);
        made.add(thread);
        return thread;
    }

    @Test
    void noThreadStartsUntilThereIsWorkToShare() {
        Pool pool = new Pool(4, recording, Waiting.SPIN_THEN_PARK);
        run(pool, 1, () -> {});
        pool.close();
        assertThat(made).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void noWakeUpIsLostWhenThreadsParkAtOnce(int threads) {
        Pool pool = new Pool(threads, recording, PARK_AT_ONCE);
        CyclicBarrier barrier = new CyclicBarrier(threads);
        for (int pass = 0; pass < 2000; pass++) {
            run(pool, threads, () -> barrier.await(30, SECONDS));
        }
        pool.close();
        assertThat(made).hasSize(threads - 1);
    }

    @Test
    void aLoopIsCutUpOnlyWhileItIsLongEnoughToPayForHelp() {
        Pool pool = new Pool(2, recording, PARK_AT_ONCE);
        PacedJob job = new PacedJob();
        assertThat(job.plan(pool, 2)).isGreaterThan(1);
        // However busy the machine is, some stretch of empty runs is quick.
        while (job.plan(pool, 2) > 1) {
            job.run(pool);
        }
        job.add(work(() -> Thread.sleep(2)));
        job.run(pool);
        for (int quickRuns = 0; quickRuns < 10; quickRuns++) {
            assertThat(job.plan(pool, 2)).isGreaterThan(1);
            job.run(pool);
        }
        pool.close();
    }

    @Test
    void theCallerDoesNotWaitForAWorkerThatHasNotGotGoing() {
        Semaphore go = new Semaphore(0);
        Daemons late = new Daemons(body -> newThread(() -> {
            go.acquireUninterruptibly();
            body.run();
        }));
        Pool pool = new Pool(2, late, Waiting.SPIN_THEN_PARK);
        run(pool, 8, () -> ranOn.add(Thread.currentThread()));
        go.release();
        pool.close();
        assertThat(made).hasSize(1);
        assertThat(ranOn.stream().distinct()).containsExactly(Thread.currentThread());
    }

    @Test
    void threadsThatCannotStartLeaveTheWorkToTheCaller() {
        Pool pool = new Pool(4, EXHAUSTED, Waiting.SPIN_THEN_PARK);
        run(pool, 4, () -> ranOn.add(Thread.currentThread()));
        pool.close();
        SideThread side = new SideThread(EXHAUSTED, Waiting.SPIN_THEN_PARK);
        side.start(work(() -> ranOn.add(Thread.currentThread())));
        side.close();
        assertThat(ranOn).hasSize(5);
        assertThat(ranOn.stream().distinct()).containsExactly(Thread.currentThread());
    }

    @Test
    void anInterruptedCallerStillWaitsAndKeepsItsInterrupt() {
        Pool pool = new Pool(2, recording, PARK_AT_ONCE);
        Thread caller = Thread.currentThread();
        CountDownLatch both = new CountDownLatch(2);
        CountDownLatch interrupted = new CountDownLatch(1);
        run(pool, 2, () -> {
            both.countDown();
            both.await();
            if (Thread.currentThread().equals(caller)) {
                caller.interrupt();
                interrupted.countDown();
            } else {
                interrupted.await();
                awaitState(caller, Thread.State.WAITING);
                ranOn.add(Thread.currentThread());
            }
        });
        assertThat(ranOn).isEqualTo(made);
        pool.close();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(made.get(0).isAlive()).isFalse();
    }

    @Test
    void anInterruptedWorkerParksAgainAndGoesOnWorking() {
        Pool pool = new Pool(2, recording, PARK_AT_ONCE);
        CyclicBarrier barrier = new CyclicBarrier(2);
        run(pool, 2, () -> barrier.await(30, SECONDS));
        made.get(0).interrupt();
        awaitState(made.get(0), Thread.State.WAITING);
        run(pool, 2, () -> barrier.await(30, SECONDS));
        pool.close();
        assertThat(made).hasSize(1);
    }

    @Test
    void aSideThreadHandsOverEveryRunAndEndsOnClose() {
        SideThread side = new SideThread(recording, PARK_AT_ONCE);
        int[] runs = {0};
        ParallelTurn work = work(() -> runs[0]++);
        for (int pass = 1; pass <= 2000; pass++) {
            side.start(work);
            side.join();
            assertThat(runs[0]).isEqualTo(pass);
        }
        side.close();
        assertThat(made).hasSize(1);
        assertThat(made.get(0).isAlive()).isFalse();
    }

    private static void run(Pool pool, int pieces, Executable body) {
        Job job = new Job();
        Failures failures = new Failures("test");
        for (int i = 0; i < pieces; i++) {
            job.add(work(body, failures));
        }
        pool.run(job);
        assertThat(failures.takeFirst(null)).isNull();
    }

    private static Piece work(Executable body) {
        return work(body, new Failures("test"));
    }

    private static Piece work(Executable body, Failures failures) {
        return new Piece(null, failures) {
            @Override
            protected void perform() throws Throwable {
                body.execute();
            }
        };
    }

    private static void awaitState(Thread thread, Thread.State state) {
        while (thread.getState() != state) {
            Thread.onSpinWait();
        }
    }
}
