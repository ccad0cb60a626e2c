package dev.tactus.benchmarks.dispatch;

import com.artemis.BaseSystem;
import com.badlogic.ashley.core.EntitySystem;
import dev.tactus.runtime.Dispatcher;
import java.util.List;

/** The same systems, written once for each contender. */
interface Systems {
    Dispatcher tactus(Counters counters);

    /** Direct calls to the very methods that {@link #tactus} schedules. */
    Updatable byHand(Counters counters);

    List<Updatable> looped(Counters counters);

    List<EntitySystem> ashley(Counters counters);

    List<BaseSystem> artemis(Counters counters);

    /** Found by name, so that an ordinary build need not generate the large sizes. */
    static Systems ofSize(int size) {
        try {
            return Class.forName(Systems.class.getName() + size)
                    .asSubclass(Systems.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "No set of " + size + " systems was generated. Build with -Ddispatch.sizes=" + size + ".", e);
        }
    }
}
