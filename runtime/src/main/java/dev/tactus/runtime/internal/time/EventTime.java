package dev.tactus.runtime.internal.time;

import org.jspecify.annotations.Nullable;

/** Real time with the {@code dt} that was given to one {@code fire}. */
public final class EventTime extends Timeline {
    private @Nullable EventTime nested;
    private boolean taken;

    public EventTime(Clocks clocks) {
        super(clocks);
    }

    /** Returns a timeline with this span, which nested events leave alone until it is released. */
    public EventTime take(long ticks) {
        if (taken) {
            if (nested == null) {
                nested = new EventTime(clocks);
            }
            return nested.take(ticks);
        }
        taken = true;
        show(ticks, clocks.real.elapsedTicks());
        return this;
    }

    public void release() {
        taken = false;
    }
}
