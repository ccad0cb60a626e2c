package dev.tactus.runtime.internal.tasks;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Waiting tasks by deadline: a binary heap in which each knows its place, so that a cancelled one can leave. */
final class TaskHeap {
    private WaitingTask[] heap = new WaitingTask[8];
    private int size;

    /** The first task, if its deadline is this or earlier. */
    @Nullable
    WaitingTask firstUpTo(long deadline) {
        return size > 0 && heap[0].deadline <= deadline ? heap[0] : null;
    }

    void add(WaitingTask task) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, size * 2);
        }
        task.heap = this;
        siftUp(task, size++);
    }

    @SuppressWarnings("NullAway") // Places past the size are never read.
    void remove(WaitingTask task) {
        int hole = task.place;
        WaitingTask last = heap[--size];
        heap[size] = null;
        if (hole < size) {
            siftUp(last, sink(last, hole));
        }
        task.heap = null;
    }

    /** Moves a hole down past every task that precedes this one, and returns where it ends. */
    private int sink(WaitingTask task, int from) {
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

    private void siftUp(WaitingTask task, int from) {
        int hole = from;
        while (hole > 0 && task.precedes(heap[(hole - 1) / 2])) {
            put(heap[(hole - 1) / 2], hole);
            hole = (hole - 1) / 2;
        }
        put(task, hole);
    }

    private void put(WaitingTask task, int place) {
        heap[place] = task;
        task.place = place;
    }
}
