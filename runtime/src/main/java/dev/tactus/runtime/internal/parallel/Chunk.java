package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.internal.pool.Work;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements of one system that one thread takes at a time, or the one call of a plain system. */
public final class Chunk extends Work {
    private final ParallelSystem system;
    private @Nullable List<Failure> failures;

    Chunk(ParallelSystem system) {
        this.system = system;
    }

    @Override
    protected void perform() throws Throwable {
        system.run(this);
    }

    /** Notes that an element threw, and drops its changes: those since the last {@link #keep}. */
    public void fail(@Nullable Object element, Throwable thrown) {
        dropUnkept();
        if (failures == null) {
            failures = new ArrayList<>();
        }
        failures.add(new Failure(system, element, thrown, true));
    }

    /** Moves this chunk's failures to the end of a list, which is made only if there are any. */
    @Nullable
    List<Failure> takeFailures(@Nullable Object subject, @Nullable List<Failure> earlier) {
        Throwable escaped = takeEscaped();
        if (escaped == null && failures == null) {
            return earlier;
        }
        List<Failure> all = earlier == null ? new ArrayList<>() : earlier;
        if (failures != null) {
            all.addAll(failures);
            failures = null;
        }
        if (escaped != null) {
            all.add(new Failure(system, subject, escaped, false));
        }
        return all;
    }
}
