package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.Failure;
import dev.tactus.runtime.internal.turn.Turns;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the driving thread does once some systems have all run: it settles their posts, changes and then failures. */
final class Join {
    private Join() {}

    /** Empties the chunks before it calls any user code, which may run the same systems again. */
    static void settle(CallStack calls, List<ParallelSystem> systems, @Nullable Error race) {
        Set<String> spoiledClasses = null;
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i).finish()) {
                spoiledClasses = spoiledClasses == null ? new HashSet<>() : spoiledClasses;
                spoiledClasses.add(systems.get(i).className);
            }
        }
        Throwable failure = race;
        try {
            commit(calls.turns, systems, spoiledClasses);
        } catch (RuntimeException | Error e) {
            failure = Throwables.first(failure, e);
        }
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).tellJoined();
        }
        Throwables.rethrow("A section", failure);
    }

    private static void commit(Turns turns, List<ParallelSystem> systems, @Nullable Set<String> spoiledClasses) {
        turns.push();
        List<Failure> failures = null;
        for (int i = 0; i < systems.size(); i++) {
            ParallelSystem system = systems.get(i);
            failures = system.release(spoiledClasses != null && spoiledClasses.contains(system.className), failures);
            turns.sign(system.name);
        }
        turns.commitJoin(failures);
    }
}
