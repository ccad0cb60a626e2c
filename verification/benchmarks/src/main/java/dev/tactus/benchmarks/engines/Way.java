package dev.tactus.benchmarks.engines;

/** Who runs the frame, and on which threads the two heavy systems work. */
enum Way {
    OWN_LOOP,
    TACTUS,
    TACTUS_IN_PARALLEL,
    /** The engine's own loop, with half of each heavy system on a second thread. */
    TWO_PLAIN_THREADS;

    boolean isScheduled() {
        return this == TACTUS || this == TACTUS_IN_PARALLEL;
    }
}
