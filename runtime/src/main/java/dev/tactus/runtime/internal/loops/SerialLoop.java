package dev.tactus.runtime.internal.loops;

import dev.tactus.runtime.internal.turn.Turns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one system's serial {@code @ForEach} knows of its container. The index is a local of the generated loop, which the
 * JIT then unrolls like any other. A pass that throws ends with its turn, so generated code needs no {@code finally}. A
 * pass may begin inside another, since a handler may fire its own event.
 *
 * @param <C> the container, which is held only during a pass
 */
@SuppressWarnings("NullAway") // Only a pass reads the container.
public abstract class SerialLoop<C> {
    /** What a pass knows, while another runs inside it. These are reused, so that nesting allocates nothing. */
    private final class Suspended {
        final @Nullable Suspended outer = suspended;

        @Nullable
        Suspended inner;

        C items;
        int size;
        int visitedMarks;

        @Nullable
        Object last;

        int lastMark;
    }

    protected final Turns turns;
    protected C items;

    // What the loop knows of the container from before the running element. Only an IndexedLoop uses marks.
    protected int size;
    int visitedMarks;

    @Nullable
    Object last;

    int lastMark;

    private final String system;
    private final Runnable ending = this::end;
    private Suspended suspended = new Suspended();

    protected SerialLoop(Turns turns, String system) {
        this.turns = turns;
        this.system = system;
    }

    public final String system() {
        return system;
    }

    protected final void open(C container) {
        // A turn runs one loop at a time, so one that is still open has thrown.
        turns.endLoop();
        turns.endWithTurn(ending);
        if (suspended.inner == null) {
            suspended.inner = new Suspended();
        }
        suspended = suspended.inner;
        suspended.items = items;
        suspended.size = size;
        suspended.visitedMarks = visitedMarks;
        suspended.last = last;
        suspended.lastMark = lastMark;
        items = container;
    }

    /** Whether the index is that of an element. If it is not, the pass ends. */
    public boolean has(int index) {
        return goesOn(index < size);
    }

    /** Ends the pass unless there is more. The JIT must see that no element follows that call, or it hoists nothing. */
    protected final boolean goesOn(boolean more) {
        if (more) {
            return true;
        }
        end();
        return false;
    }

    protected void end() {
        turns.endWithTurn(null);
        items = suspended.items;
        size = suspended.size;
        visitedMarks = suspended.visitedMarks;
        last = suspended.last;
        lastMark = suspended.lastMark;
        suspended.items = null;
        suspended.last = null;
        suspended = suspended.outer;
    }

    /** Returns the index after which the loop goes on, in a container that keeps its order and has changed. */
    final int findPlace(List<?> list, int index, @Nullable Object element, @Nullable Object next) {
        int place = ListPlace.lastVisited(list, size, index, element, next);
        if (place == ListPlace.LOST) {
            throw lost();
        }
        size = list.size();
        return place;
    }

    /** Boxes are told apart by value. */
    static boolean isBox(@Nullable Object value) {
        return value instanceof Number || value instanceof Character;
    }

    final IllegalStateException lost() {
        return new IllegalStateException(system + " removed elements under its own @ForEach loop, which can no longer"
                + " tell which are left to visit. Take a Deferred, and hand the removals to that.");
    }
}
