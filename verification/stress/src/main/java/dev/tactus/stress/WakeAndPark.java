package dev.tactus.stress;

import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** Two systems that wait for each other finish only if the worker wakes, at whatever point of parking it was. */
@JCStressTest
@Outcome(id = "0", expect = Expect.ACCEPTABLE)
@Outcome(id = "1", expect = Expect.FORBIDDEN, desc = "The wake-up was lost.")
@State
public class WakeAndPark {
    private static final Workers WORKERS = Workers.of(2);

    /** Pauses reach past the time for which an idle worker spins. */
    private static final int LONGEST_PAUSE_NANOS = 400_000;

    @Schedule(Meeting.class)
    record Meeting(CountDownLatch arrivals, AtomicInteger stoodUp, Workers workers) {
        @Parallel
        static void left(CountDownLatch arrivals, AtomicInteger stoodUp) throws InterruptedException {
            right(arrivals, stoodUp);
        }

        @Parallel
        static void right(CountDownLatch arrivals, AtomicInteger stoodUp) throws InterruptedException {
            arrivals.countDown();
            if (!arrivals.await(10, TimeUnit.SECONDS)) {
                stoodUp.set(1);
            }
        }
    }

    @Actor
    public void frame(I_Result result) {
        long start = System.nanoTime() + ThreadLocalRandom.current().nextInt(LONGEST_PAUSE_NANOS);
        while (System.nanoTime() - start < 0) {
            Thread.onSpinWait();
        }
        Meeting meeting = new Meeting(new CountDownLatch(2), new AtomicInteger(), WORKERS);
        new WakeAndPark_MeetingDispatcher(meeting).frame(1);
        result.r1 = meeting.stoodUp().get();
    }
}
