package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A turn on the driving thread, and the one place where deferred changes apply. Their label is their author. */
final class SerialTurn extends Turn<String> {
    /** The event of a handler that is inside a wrapper. */
    @Nullable
    Object event;

    /** What ends the serial loop that is running in this turn. */
    @Nullable
    Runnable loopEnding;

    /**
     * Applies the changes, and those that they add. A change that throws loses only what it added, and its failure goes
     * to the end of a list, which is made only if need be.
     */
    @Nullable
    List<Failure> apply(@Nullable List<Failure> earlier, @Nullable Hooks hooks) {
        Failures failures = null;
        for (int run = 0; run < changes.runs(); run++) {
            String author = changes.labelOf(run);
            if (hooks != null) {
                hooks.beginDynamic(Node.Kind.DEFERRED, author);
            }
            int size = changes.size();
            for (int i = changes.start(run), end = changes.end(run); i < end; i++) {
                try {
                    Objects.requireNonNull(changes.get(i)).run();
                } catch (Throwable e) {
                    changes.dropFrom(size);
                    failures = failures == null ? new Failures(author) : failures;
                    failures.addLast(new Failure(author, null, e));
                }
                if (changes.size() != size) {
                    changes.label(author);
                    size = changes.size();
                    end = changes.end(run);
                }
            }
        }
        dropChanges();
        return failures == null ? earlier : failures.moveTo(earlier, null);
    }
}
