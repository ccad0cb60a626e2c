package dev.tactus.runtime.internal.pool;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A parallel loop over indices, with bodies of type {@code B}. */
public abstract class RangeLoop<B> {
    /** A body's class stands for its call site, so that each loop of a program learns its own pace. */
    @SuppressWarnings("ThreadLocalUsage") // There is one RangeLoop, in a static field.
    private final ThreadLocal<Map<Class<?>, Site>> sites = new ThreadLocal<Map<Class<?>, Site>>() {
        @Override
        protected Map<Class<?>, Site> initialValue() {
            return new WeakHashMap<>();
        }
    };

    protected abstract void call(B body, int index);

    /** Runs every index, and returns the failure of the lowest, if any, with the others suppressed. */
    public final @Nullable Throwable run(Pool pool, int from, int to, B body) {
        Map<Class<?>, Site> known = sites.get();
        Site site = known.get(body.getClass());
        if (site == null) {
            site = new Site();
            known.put(body.getClass(), site);
        }
        return site.firstIdle().run(pool, from, (long) to - from, body);
    }

    /** What one thread reuses for one loop. */
    private final class Site {
        private final PacedJob job = new PacedJob();
        private final List<Piece> pieces = new ArrayList<>();
        private @Nullable B body;

        /** For when the loop runs inside itself. */
        private @Nullable Site inner;

        Site firstIdle() {
            if (body == null) {
                return this;
            }
            if (inner == null) {
                inner = new Site();
            }
            return inner.firstIdle();
        }

        @Nullable
        Throwable run(Pool pool, int from, long length, B body) {
            int parts = (int) Math.min(length, job.plan(pool, length));
            for (int i = 0; i < parts; i++) {
                if (i == pieces.size()) {
                    pieces.add(new Piece(this));
                }
                pieces.get(i).cover(from, length, i, parts);
                job.add(pieces.get(i));
            }
            this.body = body;
            try {
                job.run(pool);
            } finally {
                this.body = null;
            }
            Throwable failure = null;
            for (int i = 0; i < parts; i++) {
                failure = pieces.get(i).finish(failure);
            }
            return failure;
        }
    }

    private final class Piece extends Work {
        private final Site site;
        private final List<Throwable> failures = new ArrayList<>();

        Piece(Site site) {
            this.site = site;
        }

        @Override
        protected void perform() {
            B body = Objects.requireNonNull(site.body);
            for (int i = from(), end = to(); i < end; i++) {
                try {
                    call(body, i);
                    keep();
                } catch (Throwable e) {
                    dropUnkept();
                    failures.add(e);
                }
            }
        }

        @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
        @Nullable
        Throwable finish(@Nullable Throwable earlier) {
            release(false);
            Throwable escaped = takeEscaped();
            if (escaped != null) {
                failures.add(escaped);
            }
            if (failures.isEmpty()) {
                return earlier;
            }
            Throwable first = earlier == null ? failures.get(0) : earlier;
            for (Throwable failure : failures) {
                if (failure != first) {
                    first.addSuppressed(failure);
                }
            }
            failures.clear();
            return first;
        }
    }
}
