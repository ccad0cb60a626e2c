package dev.tactus.benchmarks.engines;

/** Who runs the frame, and on which threads the two heavy systems work. */
enum Way {
    OWN_LOOP,
    TACTUS,
    TACTUS_IN_PARALLEL,
    /** The engine's own loop, with half of each heavy system on a second thread. */
    TWO_PLAIN_THREADS,
    /** The engine's own loop, with a parallel stream in each heavy system. */
    PARALLEL_STREAM,
    /** The engine's own loop as the one task of Dominion's scheduler, which forks the halves of each heavy system. */
    DOMINION;

    boolean isScheduled() {
        return this == TACTUS || this == TACTUS_IN_PARALLEL;
    }
}
