package dev.tactus.benchmarks.race;

import dev.tactus.examples.arena.Arena;
import dev.tactus.examples.arena.ArenaDispatcher;
import dev.tactus.examples.arena.World;
import dev.tactus.runtime.Workers;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The frames that are timed. Pools are serial on both sides, since the agent makes them so. */
enum Workload {
    ARENA("the arena, 4,096 fighters") {
        @Override
        Runnable prepare() {
            ArenaDispatcher game = new ArenaDispatcher(new Arena(new World(4096, 240), WORKERS));
            return () -> game.frame(1.0 / 60);
        }
    },
    FIELDS_OUTSIDE("outside sections: fields") {
        @Override
        Runnable prepare() {
            List<Particle> particles = particles();
            return () -> {
                for (Particle particle : particles) {
                    particle.move();
                }
            };
        }
    },
    ARRAYS_OUTSIDE("outside sections: arrays") {
        @Override
        Runnable prepare() {
            float[] heights = new float[SIZE];
            float[] speeds = new float[SIZE];
            return () -> {
                for (int i = 0; i < SIZE; i++) {
                    fall(heights, speeds, i);
                }
            };
        }
    },
    COLLECTIONS_OUTSIDE("outside sections: collections") {
        @Override
        Runnable prepare() {
            Map<Integer, List<Integer>> cells = new HashMap<>();
            return () -> {
                cells.clear();
                for (int i = 0; i < SIZE; i++) {
                    cells.computeIfAbsent(31 * i % 512, cell -> new ArrayList<>())
                            .add(i);
                }
            };
        }
    },
    FIELDS_INSIDE("a section of nothing but fields") {
        @Override
        Runnable prepare() {
            List<Particle> particles = particles();
            return () -> WORKERS.forRange(0, SIZE, i -> particles.get(i).move());
        }
    },
    ARRAYS_INSIDE("a section of nothing but arrays") {
        @Override
        Runnable prepare() {
            float[] heights = new float[SIZE];
            float[] speeds = new float[SIZE];
            return () -> WORKERS.forRange(0, SIZE, i -> fall(heights, speeds, i));
        }
    };

    private static final int SIZE = 10_000;
    private static final Workers WORKERS = Workers.serial();
    private static final long HALF_SECOND = 500_000_000L;
    private static final long RESTING_MILLIS = 20;
    private static final int FRAMES = 41;

    final String title;

    Workload(String title) {
        this.title = title;
    }

    /** Returns one frame. */
    abstract Runnable prepare();

    /** Prints the median nanoseconds of a frame of the named workload. With no name it runs the arena's first frame. */
    public static void main(String[] args) {
        if (args.length == 0) {
            ARENA.prepare().run();
            return;
        }
        // A game has sections besides, so the JIT must have seen the recorder at work.
        Runnable section = FIELDS_INSIDE.prepare();
        Runnable frame = valueOf(args[0]).prepare();
        for (int i = 0; i < 20; i++) {
            section.run();
        }
        warmUp(frame);
        long[] nanos = new long[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            long start = System.nanoTime();
            frame.run();
            nanos[i] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.println(nanos[FRAMES / 2]);
    }

    /** Goes on until the JIT has all but rested for half a second. Woven code takes it several times as long. */
    private static void warmUp(Runnable frame) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long before;
        do {
            before = jit.getTotalCompilationTime();
            for (long start = System.nanoTime(); System.nanoTime() - start < HALF_SECOND; ) {
                frame.run();
            }
        } while (jit.getTotalCompilationTime() - before > RESTING_MILLIS);
    }

    private static List<Particle> particles() {
        return new ArrayList<>(Stream.generate(Particle::new).limit(SIZE).toList());
    }

    private static void fall(float[] heights, float[] speeds, int i) {
        speeds[i] -= 0.16f;
        heights[i] += 0.016f * speeds[i];
    }

    static final class Particle {
        float x;
        float y;
        float speedX = 1;
        float speedY;

        void move() {
            speedY -= 0.16f;
            x += 0.016f * speedX;
            y += 0.016f * speedY;
        }
    }
}
