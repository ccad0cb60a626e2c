package dev.tactus.benchmarks.suite;

import com.google.common.math.Quantiles;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Times single frames at a real 60 Hz, asleep in between, and prints a {@link Sample} for each contender. They take
 * short turns in one JVM, so that all meet the same machine. JMH has no such mode: it runs a benchmark back to back.
 */
public final class Paced {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    // A shared machine changes its speed several times a second, so turns are many and short.
    private static final int TURNS = 24;
    private static final int FRAMES_A_TURN = 3;

    /** Lets a contender that adapts, as a section does, get used to the pace. */
    private static final int LEAD_IN_FRAMES = 24;

    private static final int WARM_UP_TURNS = 6;
    private static final long WARM_UP_TURN_NANOS = 50_000_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final List<Entrant> entrants = new ArrayList<>();

    private record Entrant(
            String name, Runnable frame, Runnable before, Runnable after, List<Long> nanos, List<Double> bytes) {}

    public void add(String name, Runnable frame) {
        add(name, frame, () -> {}, () -> {});
    }

    /** Adds a contender with something to do before and after each of its turns. */
    public void add(String name, Runnable frame, Runnable before, Runnable after) {
        entrants.add(new Entrant(name, frame, before, after, new ArrayList<>(), new ArrayList<>()));
    }

    /** Runs every contender without measuring it. */
    public void warmUp() {
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) {
            entrants.forEach(Paced::warmUpTurn);
        }
    }

    public void run() {
        warmUp();
        for (int turn = 0; turn < TURNS; turn++) {
            for (Entrant entrant : entrants) {
                takeTurn(entrant, turn == 0 ? LEAD_IN_FRAMES : 1);
            }
        }
        for (Entrant entrant : entrants) {
            double nanos = Quantiles.median().compute(entrant.nanos);
            System.out.println(
                    new Sample(entrant.name, nanos, Quantiles.median().compute(entrant.bytes)).toLine());
        }
    }

    /** The naps show the JIT the paths that wake a parked thread. */
    private static void warmUpTurn(Entrant entrant) {
        entrant.before.run();
        for (int i = 0; i < LEAD_IN_FRAMES; i++) {
            LockSupport.parkNanos(2_000_000);
            time(entrant.frame);
        }
        long end = System.nanoTime() + WARM_UP_TURN_NANOS;
        while (System.nanoTime() - end < 0) {
            time(entrant.frame);
        }
        entrant.after.run();
    }

    private void takeTurn(Entrant entrant, int leadIn) {
        long[] nanos = new long[Math.max(leadIn, FRAMES_A_TURN)];
        entrant.before.run();
        play(entrant.frame, nanos, leadIn);
        long[] ids = threads.getAllThreadIds();
        // Counting allocates, so two counts in a row find out how much.
        long first = allocated(ids);
        long second = allocated(ids);
        play(entrant.frame, nanos, FRAMES_A_TURN);
        long third = allocated(ids);
        entrant.after.run();
        entrant.bytes.add((double) ((third - second) - (second - first)) / FRAMES_A_TURN);
        Arrays.stream(nanos, 0, FRAMES_A_TURN).forEach(entrant.nanos::add);
    }

    private static void play(Runnable frame, long[] nanos, int frames) {
        long due = System.nanoTime();
        for (int i = 0; i < frames; i++) {
            due += FRAME_NANOS;
            for (long left = due - System.nanoTime(); left > 0; left = due - System.nanoTime()) {
                LockSupport.parkNanos(left);
            }
            nanos[i] = time(frame);
        }
    }

    private static long time(Runnable frame) {
        long start = System.nanoTime();
        frame.run();
        return System.nanoTime() - start;
    }

    private long allocated(long[] ids) {
        long sum = 0;
        for (long bytes : threads.getThreadAllocatedBytes(ids)) {
            sum += bytes;
        }
        return sum;
    }
}
