package dev.tactus.runtime.internal.time;

/** A timeline whose period can be changed while running. */
public abstract class Timer extends Timeline {
    Timer(Clocks clocks) {
        super(clocks);
    }

    /** Changes the period from the next pass. The caller has checked that it is a valid interval. */
    abstract void setPeriod(double seconds);
}
