package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.internal.time.Timeline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The waiting tasks of one clock: a binary heap in which each knows its place, so that a cancelled one can leave. */
final class TaskHeap {
    private final Timeline clock;
    private AbstractTask[] heap = new AbstractTask[8];
    private int size;

    // A round is the tasks that were waiting, and due, when it began.
    private long roundTime;
    private long roundTickets;

    TaskHeap(Timeline clock) {
        this.clock = clock;
    }

    long now() {
        return clock.elapsedTicks();
    }

    void beginRound(long tickets) {
        roundTime = now();
        roundTickets = tickets;
    }

    /** The next task of the round. A later wait cannot end before the round's time, so it hides none. */
    @Nullable
    AbstractTask due() {
        AbstractTask first = size == 0 ? null : heap[0];
        return first != null && first.deadline <= roundTime && first.ticket < roundTickets ? first : null;
    }

    long overdue(AbstractTask task) {
        return roundTime - task.deadline;
    }

    void add(AbstractTask task) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, size * 2);
        }
        siftUp(task, size++);
    }

    @SuppressWarnings("NullAway") // Places past the size are never read.
    void remove(AbstractTask task) {
        int hole = task.place;
        AbstractTask last = heap[--size];
        heap[size] = null;
        if (hole < size) {
            siftUp(last, sink(last, hole));
        }
        task.place = AbstractTask.NOWHERE;
    }

    /** Moves a hole down past every task that precedes this one, and returns where it ends. */
    private int sink(AbstractTask task, int from) {
        int hole = from;
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && heap[child + 1].precedes(heap[child])) {
                child++;
            }
            if (task.precedes(heap[child])) {
                break;
            }
            put(heap[child], hole);
            hole = child;
        }
        return hole;
    }

    private void siftUp(AbstractTask task, int from) {
        int hole = from;
        while (hole > 0 && task.precedes(heap[(hole - 1) / 2])) {
            put(heap[(hole - 1) / 2], hole);
            hole = (hole - 1) / 2;
        }
        put(task, hole);
    }

    private void put(AbstractTask task, int place) {
        heap[place] = task;
        task.place = place;
    }
}
