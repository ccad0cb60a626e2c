package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.platform.Strand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The turns of a dispatcher's driving thread, and the one place where deferred changes apply. Each call and wrapper has
 * a turn of its own, which the systems, tasks and callbacks in it use one after another.
 */
public final class Turns implements Deferred, Recipient {
    private final Calls calls;

    /** The first is for what is deferred between calls. */
    private final List<Turn> turns = new ArrayList<>();

    private int depth;

    /** The systems whose changes are being applied, each with where they end. Joins nest, so each uses the end of this. */
    private final List<String> authors = new ArrayList<>();

    private int[] ends = new int[8];

    Turns(Calls calls) {
        this.calls = calls;
        turns.add(new Turn());
    }

    private Turn top() {
        return turns.get(depth);
    }

    /** Begins a turn inside the present one, with the same event. */
    void push() {
        Object event = top().event;
        if (++depth == turns.size()) {
            turns.add(new Turn());
        }
        top().event = event;
        top().thread = Strand.currentId();
    }

    /** Ends the innermost turn, and drops what it has not committed. */
    void pop() {
        Turn turn = turns.get(depth--);
        turn.dropChanges();
        turn.time = null;
        turn.event = null;
    }

    @Override
    public void add(Runnable change) {
        accept(Objects.requireNonNull(change, "The deferred change is null."), 0);
    }

    @Override
    public void accept(Object change, long delay) {
        Work work = calls.custody.foreignWork();
        if (work == null && depth > 0 && !isOnItsThread() && !Strand.current().standsIn) {
            throw new IllegalStateException("Cannot defer a change from a thread that Tactus did not give the system."
                    + " Spread the work with Workers.forRange, or post an event.");
        }
        (work == null ? top() : work).changes.add(this, change, 0);
    }

    /** Takes a joined piece's changes at one stroke, if this is the dispatcher's own join. */
    boolean takeAll(Held changes) {
        boolean own = calls.custody.foreignWork() == null && isOnItsThread();
        if (own) {
            top().changes.addAll(changes);
        }
        return own;
    }

    private boolean isOnItsThread() {
        return top().thread == Strand.currentId();
    }

    boolean hasChanges() {
        return top().hasChanges();
    }

    /** Ends an element that returned. */
    public void keep() {
        top().keepChanges();
    }

    /** Drops the changes of an element that threw. */
    void dropElement() {
        top().changes.dropFrom(top().kept);
    }

    /** Drops the changes of a system, task or callback that threw. */
    void drop() {
        top().dropChanges();
    }

    /** Ends the run of a system, task or callback: its changes apply, and those that throw are reported. */
    public void commit(String author) {
        top().time = null;
        if (hasChanges()) {
            int base = authors.size();
            sign(base, author);
            List<Failure> failures = apply(base, null);
            if (failures != null) {
                calls.errors.report(failures);
            }
        }
    }

    /** Begins the turn in which a join gathers its systems' changes, and returns where their authors will stand. */
    public int beginJoin() {
        push();
        return authors.size();
    }

    /** Applies the changes of a join. Those that throw go to the end of a list, which is made only if need be. */
    public @Nullable List<Failure> endJoin(int base, @Nullable List<Failure> earlier) {
        try {
            return apply(base, earlier);
        } finally {
            pop();
        }
    }

    /** Names the author of the changes that have none yet. */
    public void sign(int base, String author) {
        int last = authors.size() - 1;
        if (top().changes.size > (last < base ? 0 : ends[last])) {
            if (authors.size() == ends.length) {
                ends = Arrays.copyOf(ends, 2 * ends.length);
            }
            ends[authors.size()] = top().changes.size;
            authors.add(author);
        }
    }

    /** Applies the signed changes, and those that they add. One that throws loses only what it added. */
    private @Nullable List<Failure> apply(int base, @Nullable List<Failure> earlier) {
        Held changes = top().changes;
        Failures failed = null;
        for (int i = 0, run = base; i < changes.size; i++) {
            run += i == ends[run] ? 1 : 0;
            String author = authors.get(run);
            int before = changes.size;
            try {
                ((Runnable) changes.item(i)).run();
                if (changes.size > before) {
                    sign(base, author);
                }
            } catch (Throwable e) {
                changes.dropFrom(before);
                failed = failed == null ? new Failures(author) : failed;
                failed.addLast(new Failure(author, null, e));
            }
        }
        drop();
        while (authors.size() > base) {
            authors.remove(authors.size() - 1);
        }
        if (failed == null) {
            return earlier;
        }
        List<Failure> all = earlier == null ? new ArrayList<>() : earlier;
        failed.moveTo(all, null);
        return all;
    }

    /** Makes what was deferred between calls the changes of the turn that has just begun. */
    void takeWaitingChanges() {
        Turn between = turns.get(0);
        for (int i = 0; i < between.changes.size; i++) {
            between.changes.pass(i);
        }
        between.dropChanges();
    }

    /** Shows this time to the helpers that the running system reaches, until it commits. */
    public void follow(FrameTime time) {
        top().time = time;
    }

    /** The time of the turn that the current thread is in, if it has one of its own. */
    @Nullable
    FrameTime time() {
        for (Work work = calls.custody.foreignWork(); work != null; work = work.outer) {
            if (calls.equals(work.dispatcher)) {
                return work.time;
            }
        }
        return top().time;
    }

    /** Keeps an event for the turns that a wrapper begins, until this one ends. */
    public void setEvent(@Nullable Object event) {
        top().event = event;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The dispatcher knows what it set.
    public <E> E event() {
        return (E) Objects.requireNonNull(top().event);
    }
}
