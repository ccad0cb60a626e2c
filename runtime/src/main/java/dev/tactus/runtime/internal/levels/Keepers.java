package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.ArrayList;
import java.util.List;

/** The dispatchers that have one population. Rooms that only read it may meet it on different threads. */
final class Keepers {
    private final List<Keeper> all = new ArrayList<>();

    synchronized void add(Keeper keeper) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).closed || all.get(i).equals(keeper)) {
                all.remove(i);
            }
        }
        all.add(keeper);
    }

    /** A room's system counts as serial, but not to the server in whose section it runs. */
    void requireSerial() {
        if (ParallelTurn.current() != null) {
            ParallelTurn.requireSerial("change a population");
            synchronized (this) {
                for (int i = 0; i < all.size(); i++) {
                    all.get(i).guard.requireOutsideSection("change", "a population");
                }
            }
        }
    }
}
