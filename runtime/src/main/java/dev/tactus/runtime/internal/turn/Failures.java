package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a loop has thrown. It keeps the lowest indices, whichever thread meets them first, so that what is
 * reported depends neither on timing nor on the size of the heap. Any thread may add; the joining one reads.
 */
public final class Failures {
    static final int LIMIT = 10_000;

    private final String system;
    private final TreeMap<Long, Failure> kept = new TreeMap<>();
    private long afterIndices = Integer.MAX_VALUE;
    private long lost;
    private boolean whole;

    /** The first throw that is no exception. It is kept past the limit, since no policy may pass over it. */
    private @Nullable Failure error;

    private long errorIndex;

    public Failures(String system) {
        this.system = system;
    }

    synchronized void add(long index, @Nullable Object subject, Throwable thrown) {
        add(index, new Failure(system, subject, thrown));
    }

    /** Adds a throw that ended more than one element. */
    synchronized void addWhole(long index, Throwable thrown) {
        whole = true;
        add(kept.containsKey(index) ? ++afterIndices : index, null, thrown);
    }

    /** Adds a throw that follows those of all indices. */
    synchronized void addLast(@Nullable Object subject, Throwable thrown) {
        add(++afterIndices, subject, thrown);
    }

    synchronized void addLast(Failure failure) {
        add(++afterIndices, failure);
    }

    private void add(long index, Failure failure) {
        if (!(failure.thrown instanceof Exception) && (error == null || index < errorIndex)) {
            error = failure;
            errorIndex = index;
        }
        kept.put(index, failure);
        if (kept.size() > LIMIT) {
            kept.remove(kept.lastKey());
            lost++;
        }
    }

    private boolean isEmpty() {
        return kept.isEmpty();
    }

    /** Whether the run as a whole has failed, and not just some elements that the policy lets go. */
    public boolean spoilRun(Errors errors) {
        return !isEmpty() && (whole || error != null || !errors.catchesAny());
    }

    /**
     * Moves them to the end of a list, which is made only if need be. {@code event} is the subject of those that have
     * no element.
     */
    public @Nullable List<Failure> moveTo(@Nullable List<Failure> earlier, @Nullable Object event) {
        if (isEmpty()) {
            return earlier;
        }
        List<Failure> list = earlier == null ? new ArrayList<>() : earlier;
        for (Failure failure : kept.values()) {
            list.add(failure.subject == null ? new Failure(failure.system, event, failure.thrown) : failure);
        }
        if (lost > 0) {
            String last = list.get(list.size() - 1).system;
            String text = lost + " more exceptions were thrown by " + last + ". Only the first " + LIMIT + " are kept.";
            list.add(new Failure(last, event, new IllegalStateException(text)));
        }
        if (error != null && !kept.containsKey(errorIndex)) {
            list.add(error);
        }
        kept.clear();
        lost = 0;
        whole = false;
        error = null;
        return list;
    }

    /** Returns the first, counting one that came earlier, with the others suppressed. */
    public @Nullable Throwable takeFirst(@Nullable Throwable earlier) {
        List<Failure> all = moveTo(null, null);
        return all == null ? earlier : suppress(earlier == null ? all.get(0).thrown : earlier, all);
    }

    static Throwable suppress(Throwable first, List<Failure> others) {
        int room = Math.min(others.size(), LIMIT - first.getSuppressed().length);
        for (int i = 0; i < room; i++) {
            Throwables.first(first, others.get(i).thrown);
        }
        return first;
    }
}
