package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.persistence.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a dispatcher closes and what it saves, each in the order that it was made. */
final class Parts {
    final List<AutoCloseable> owned = new ArrayList<>();
    final List<Map.Entry<String, Stateful>> saved = new ArrayList<>();

    /** Closes those that the dispatcher owns, last first, and returns the first failure. */
    @Nullable
    Throwable close(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int i = owned.size() - 1; i >= 0; i--) {
            failure = Throwables.attempt(failure, owned.get(i)::close);
        }
        return failure;
    }
}
