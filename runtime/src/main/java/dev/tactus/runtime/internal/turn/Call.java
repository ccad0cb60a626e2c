package dev.tactus.runtime.internal.turn;

import java.util.ArrayList;
import java.util.List;

/** One {@code frame}, {@code run} or {@code fire}, or a group of systems inside one. It is used again. */
public final class Call {
    /** An overlapped system that has been started. */
    public interface Started {
        /** Whether code that declares nothing, such as a task, could touch what it takes. */
        boolean isExposed();

        /** Waits until its thread has done. */
        void await();

        /** Applies its changes, and reports or throws its failures. */
        void settle();
    }

    /** What it has started and not yet joined, in order. */
    final List<Started> started = new ArrayList<>();

    /** The {@code dt} that the handlers of the call around it get, once it has ended. */
    double callersDt;

    Call() {}

    boolean hasExposed() {
        for (int i = 0; i < started.size(); i++) {
            if (started.get(i).isExposed()) {
                return true;
            }
        }
        return false;
    }

    void await() {
        for (int i = 0; i < started.size(); i++) {
            started.get(i).await();
        }
    }
}
