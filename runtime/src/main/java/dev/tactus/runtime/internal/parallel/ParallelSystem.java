package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.internal.time.Clocks;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parallel or overlapped system. Generated code supplies the call; the rest is for the driving thread alone. */
public abstract class ParallelSystem {
    private static final int LEFT_OUT = -1;

    final String name;
    final String className;
    private final Clocks clocks;

    private int units = LEFT_OUT;
    private @Nullable Object subject;
    private Chunk[] chunks = {};
    private int chunksInUse;

    // The latest run, for Commit.
    long runs;
    boolean failed;
    private long frame;

    protected ParallelSystem(String name, Clocks clocks) {
        this.name = name;
        this.className = name.substring(0, name.lastIndexOf('.') + 1);
        this.clocks = clocks;
    }

    /** Calls the system, for each element of the chunk if it has elements. A throw fails the whole system. */
    protected abstract void run(Chunk chunk) throws Throwable;

    /** Has a plain system take part in the next run. The error handler is given the subject. */
    public final void include(@Nullable Object subject) {
        this.subject = subject;
        units = 1;
    }

    /** Has a system with that many elements take part in the next run. */
    public final void includeEach(int elements) {
        subject = null;
        units = Math.max(0, elements);
    }

    final void leaveOut() {
        subject = null;
        units = LEFT_OUT;
    }

    final int units() {
        return Math.max(0, units);
    }

    /** Cuts the elements into at most that many chunks, and returns how many there are. */
    final int cut(int most) {
        chunksInUse = Math.min(units(), most);
        if (chunksInUse > chunks.length) {
            int made = chunks.length;
            chunks = Arrays.copyOf(chunks, chunksInUse);
            for (int i = made; i < chunksInUse; i++) {
                chunks[i] = new Chunk(this);
            }
        }
        for (int i = 0; i < chunksInUse; i++) {
            chunks[i].cover(0, units, i, chunksInUse);
        }
        return chunksInUse;
    }

    final Chunk chunk(int index) {
        return chunks[index];
    }

    /** Ends a run, if this took part, and moves its failures to the end of a list, which is made only if need be. */
    final @Nullable List<Failure> finish(@Nullable List<Failure> earlier) {
        if (units == LEFT_OUT) {
            return earlier;
        }
        runs++;
        frame = clocks.frame();
        failed = false;
        List<Failure> all = earlier;
        for (int i = 0; i < chunksInUse; i++) {
            all = chunks[i].takeFailures(subject, all);
        }
        leaveOut();
        return all;
    }

    /** Passes on the changes of the run that has ended, in the order of their elements, or drops them. */
    final void release(boolean drop) {
        for (int i = 0; i < chunksInUse; i++) {
            chunks[i].release(drop);
        }
        chunksInUse = 0;
    }

    final boolean ranThisFrame() {
        return frame == clocks.frame();
    }
}
