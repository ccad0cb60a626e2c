package dev.tactus.race.record;

import dev.tactus.race.heap.Search;
import dev.tactus.race.jit.DontInline;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a {@code ThreadLocal} holds from what it only points at. Units that take turns on one thread meet in its
 * values, where units on two threads would not. So an object is the thread's own if it was made for an initial value,
 * or if the game has no way to it but through such a value.
 */
final class ThreadValues {
    /** How many references searches may follow at first, and how many more for each object that is asked about. */
    private static final long FIRST_ALLOWANCE = 2_000_000;

    private static final long ALLOWANCE_EACH = 20;

    final WeakIdentitySet own = new WeakIdentitySet();

    private @Nullable IdentityHashMap<Object, Use> uses;
    private @Nullable Use latest;
    private long usedAt;
    private long allowance = FIRST_ALLOWANCE;

    /** Places that have met in an object of the thread's own before. They are trusted once the allowance is spent. */
    private final Set<Judge.Meeting> cleared = new HashSet<>();

    /** The thread has got or set the variable's value. */
    @DontInline
    static void use(ThreadState thread, Object variable, @Nullable Object value, boolean sets) {
        Watch watch = thread.watch;
        if (watch != null && watch.isOpen()) {
            Use use = watch.threadValues.useOf(thread, variable);
            use.value = value;
            use.setAgain |= sets && use.set;
            use.set |= sets;
            watch.threadValues.usedAt = watch.now;
        }
    }

    private Use useOf(ThreadState thread, Object variable) {
        if (latest != null && latest.variable == variable) {
            return latest;
        }
        thread.muted++;
        try {
            if (uses == null) {
                uses = new IdentityHashMap<>();
            }
            latest = uses.computeIfAbsent(variable, Use::new);
            return latest;
        } finally {
            thread.muted--;
        }
    }

    /** Whether the scope's running unit has used a {@code ThreadLocal}. Otherwise it cannot have come by one's value. */
    boolean areUsedIn(Scope scope) {
        return usedAt >= scope.end;
    }

    /** Whether the object is the thread's own, as far as can be told without a search. */
    boolean areKnownToOwn(Object target, Judge.Meeting meeting) {
        allowance += ALLOWANCE_EACH;
        return own.contains(target) || (allowance < 0 && cleared.contains(meeting));
    }

    /** Searches for another way to the object, and returns whether there is none. */
    boolean proveToOwn(Object target, Judge.Meeting meeting, List<Object> roots) {
        Set<Object> values = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Use use : uses == null ? List.<Use>of() : uses.values()) {
            // A variable that is set again and again only points at what is in hand, such as the current entity.
            if (use.value != null && !use.setAgain) {
                values.add(use.value);
            }
        }
        Search search = new Search(target, object -> values.contains(object) || own.contains(object));
        if (search.from(roots) != null) {
            return false;
        }
        allowance = Math.max(allowance - search.cost(), -FIRST_ALLOWANCE);
        own.add(target);
        cleared.add(meeting);
        return true;
    }

    void endSections() {
        uses = null;
        latest = null;
    }

    private static final class Use {
        final Object variable;

        @Nullable
        Object value;

        boolean set;
        boolean setAgain;

        Use(Object variable) {
            this.variable = variable;
        }
    }
}
