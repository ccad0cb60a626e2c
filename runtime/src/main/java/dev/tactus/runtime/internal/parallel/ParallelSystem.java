package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.internal.hooks.Probe;
import dev.tactus.runtime.internal.platform.MeasuredWork;
import dev.tactus.runtime.internal.time.FrozenTime;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.Failure;
import dev.tactus.runtime.internal.turn.Failures;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A parallel or overlapped system. Generated code supplies the call; the rest is for the driving thread alone. */
public final class ParallelSystem {
    /** Calls the system, for each element of the chunk if it has elements. A throw fails the whole system. */
    public interface Body {
        void run(Chunk chunk) throws Throwable;
    }

    private static final int LEFT_OUT = -1;

    final CallStack calls;
    final String name;
    final String className;
    final Failures failures;
    final List<@Nullable Object> inputs = new ArrayList<>();
    final List<CommitGate> commits = new ArrayList<>();
    boolean hasElements;

    /** Set while the system runs on a thread of its own, for the race check. */
    @Nullable
    Object watch;

    private final Body body;
    private final ElementCopy copy = new ElementCopy();
    private @Nullable RuntimeException copyFailure;
    private @Nullable Probe probe;
    private @Nullable Timeline time;
    private @Nullable Object event;
    private int units = LEFT_OUT;
    private Chunk[] chunks = {};
    private int chunksInUse;

    public ParallelSystem(CallStack calls, String name, Body body) {
        this.calls = calls;
        this.name = name;
        this.className = name.substring(0, name.lastIndexOf('.') + 1);
        this.failures = new Failures(name);
        this.body = body;
    }

    public ParallelSystem heardBy(Probe systemsProbe) {
        probe = systemsProbe;
        return this;
    }

    /** Has a plain system take part in the next run. */
    public ParallelSystem include(Timeline runsOn) {
        leaveOut();
        time = runsOn;
        units = 1;
        if (probe != null) {
            probe.forked();
        }
        return this;
    }

    /** Has a system with that many elements take part in the next run. */
    public ParallelSystem includeEach(int elements, Timeline runsOn) {
        include(runsOn);
        hasElements = true;
        units = Math.max(0, elements);
        return this;
    }

    /** As above for a list, which becomes the first input. One that is slow to index is copied. */
    public ParallelSystem includeEach(List<?> elements, Timeline runsOn) {
        return elements instanceof RandomAccess
                ? includeEach(elements.size(), runsOn).with(elements)
                : includeCopy(elements, runsOn);
    }

    /** As above for any elements, whose copy becomes the first input. If the copying throws, so does the run. */
    public ParallelSystem includeCopy(Iterable<?> elements, Timeline runsOn) {
        includeEach(0, runsOn);
        try {
            copy.fill(elements);
            units = copy.size();
        } catch (RuntimeException e) {
            copyFailure = e;
            units = 1;
        }
        return with(copy);
    }

    /** Gives the run a value that must be read on the driving thread, such as a resource that can be replaced. */
    public ParallelSystem with(@Nullable Object input) {
        inputs.add(input);
        return this;
    }

    /** Gives the run its event, as an input and as the subject for the error handler. */
    public ParallelSystem withEvent(@Nullable Object handled) {
        event = handled;
        return with(handled);
    }

    Timeline time() {
        return Objects.requireNonNull(time);
    }

    /** Makes the run's time a copy that the frame cannot move. */
    void freeze(FrozenTime frozen) {
        frozen.copy(time());
        time = frozen;
    }

    void run(Chunk chunk) throws Throwable {
        Object token = watch;
        if (token != null) {
            RaceHooks.overlapRuns(token);
        }
        MeasuredWork outer = probe == null ? null : probe.makeCurrent();
        try {
            if (probe != null) {
                probe.chunkBegins();
            }
            if (copyFailure != null) {
                throw copyFailure;
            }
            body.run(chunk);
        } finally {
            if (token != null) {
                RaceHooks.overlapStops(token);
            }
            if (probe != null) {
                probe.chunkEnds(outer);
            }
        }
    }

    /** Forgets the run, with all that it was given. */
    void leaveOut() {
        if (units != LEFT_OUT) {
            units = LEFT_OUT;
            chunksInUse = 0;
            event = null;
            inputs.clear();
            copy.clear();
            copyFailure = null;
        }
    }

    int units() {
        return Math.max(0, units);
    }

    /** Whether the run has elements that may go to several threads. */
    boolean spreadsElements() {
        return hasElements && !copy.isSequential();
    }

    /** Cuts the elements into at most that many chunks, and returns how many there are. */
    int cut(int most) {
        chunksInUse = Math.min(units(), copy.isSequential() ? 1 : most);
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

    Chunk chunk(int index) {
        return chunks[index];
    }

    /** Ends a run, if this took part: its posts arrive. Returns whether it failed as a whole. */
    boolean finish() {
        if (units == LEFT_OUT) {
            return false;
        }
        for (int i = 0; i < chunksInUse; i++) {
            chunks[i].commitPosts();
        }
        boolean spoiled = failures.spoilRun(calls.errors);
        for (int i = 0; i < commits.size(); i++) {
            commits.get(i).note(spoiled);
        }
        return spoiled;
    }

    /** Passes on the run's changes or drops them, and moves its failures to a list, which is made only if need be. */
    @Nullable
    List<Failure> release(boolean drop, @Nullable List<Failure> earlier) {
        for (int i = 0; i < chunksInUse; i++) {
            chunks[i].commitChanges(drop);
        }
        List<Failure> all = failures.moveTo(earlier, event);
        leaveOut();
        return all;
    }

    void tellJoined() {
        if (probe != null) {
            probe.joined();
        }
    }
}
