package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;

/** A fixed step or an interval. */
public abstract class Timer extends Clock implements Stateful {
    private static final double AS_COMPILED = 0;

    /** The period that a call gave. Only that is saved, so that any other rate follows the program. */
    private double changed = AS_COMPILED;

    Timer(Clocks clocks) {
        super(clocks);
    }

    /** Drops the time that has built up. */
    public abstract void restart();

    /** Takes a period in seconds from the next pass. */
    abstract void usePeriod(double period);

    abstract void useCompiledPeriod();

    abstract void saveProgress(StateWriter out);

    abstract void restoreProgress(StateReader in);

    /** Changes the period from the next pass. The caller has checked that it is a valid interval. */
    public final void setPeriod(double period) {
        changed = period;
        usePeriod(period);
    }

    final boolean isAsCompiled() {
        return changed == AS_COMPILED;
    }

    @Override
    public final void save(StateWriter out) {
        out.writeDouble(changed);
        saveSpan(out);
        saveProgress(out);
    }

    @Override
    public final void restore(StateReader in) {
        double period = in.readDouble();
        if (period != AS_COMPILED) {
            setPeriod(period);
        }
        restoreSpan(in);
        restoreProgress(in);
    }

    @Override
    public void reset(SavedTypes types) {
        changed = AS_COMPILED;
        useCompiledPeriod();
        elapsed = 0;
        advance(0, 0);
        restart();
    }
}
