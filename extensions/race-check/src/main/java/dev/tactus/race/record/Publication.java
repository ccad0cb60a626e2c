package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Variable;
import dev.tactus.race.heap.References;
import dev.tactus.race.jit.DontInline;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ends a unit's privacy of an object that it has made and now hands to others, and of all that it made inside it. That
 * happens through a concurrent class, a library's cache or a write under a lock. Any other write needs no notice, since
 * a unit that read it would race on the write itself.
 */
final class Publication {
    /** How many objects with no known maker, such as records and lambdas, one publication looks into. */
    private static final int MOST_WRAPPERS = 256;

    private final Watch watch;
    private final Deque<Object> queue = new ArrayDeque<>();
    private int wrappers;

    private Publication(Watch watch) {
        this.watch = watch;
    }

    @DontInline
    static void of(ThreadState thread, Object value) {
        Watch watch = thread.watch;
        if (watch == null || !hasNewObjects(watch.running)) {
            return;
        }
        thread.muted++;
        try {
            Publication publication = new Publication(watch);
            publication.offer(value);
            publication.spread();
        } finally {
            thread.muted--;
        }
    }

    /** Publishes what the unit wrote under its locks, once it has left the last of them. */
    @DontInline
    static void onUnlock(ThreadState thread) {
        Watch watch = thread.watch;
        Scope scope = watch == null ? null : watch.running;
        if (watch == null || scope == null || scope.lockedWrites == null || !scope.holdsNoOwnLock(thread)) {
            return;
        }
        thread.muted++;
        try {
            Publication publication = new Publication(watch);
            for (Cell cell : scope.lockedWrites) {
                publication.offerContent(cell);
            }
            scope.lockedWrites = null;
            publication.spread();
        } finally {
            thread.muted--;
        }
    }

    static boolean hasNewObjects(@Nullable Scope scope) {
        return scope != null && (!scope.newObjects.isEmpty() || hasNewObjects(scope.outer));
    }

    private void offerContent(Cell cell) {
        if (cell.target instanceof Object[] elements) {
            offer(elements[~cell.number]);
        } else if (cell.target instanceof Variable staticField) {
            offerAll(References.ofClass(staticField.declaringClass()), null);
        } else if (cell.number >= 0) {
            offerAll(References.ofInstances(cell.target.getClass()), cell.target);
        }
    }

    private void offerAll(List<Field> fields, @Nullable Object holder) {
        for (Field field : fields) {
            offer(References.read(field, holder));
        }
    }

    private void offer(@Nullable Object object) {
        if (object != null && (disown(object) || (isWrapper(object) && wrappers++ < MOST_WRAPPERS))) {
            queue.add(object);
        }
    }

    private boolean disown(Object object) {
        for (Scope scope = watch.running; scope != null; scope = scope.outer) {
            if (scope.newObjects.remove(object)) {
                // Nested units may have filled it, which came before any other unit could see it.
                watch.shadows.forget(object);
                return true;
            }
        }
        return false;
    }

    /** Only an object with state that is watched is announced as new. */
    private static boolean isWrapper(Object object) {
        return object instanceof Object[] elements
                ? elements.length <= MOST_WRAPPERS
                : !Layout.of(object.getClass()).announcesNewObjects
                        && !References.ofInstances(object.getClass()).isEmpty();
    }

    private void spread() {
        while (!queue.isEmpty()) {
            Object object = queue.remove();
            if (object instanceof Object[] elements) {
                for (Object element : elements) {
                    offer(element);
                }
            } else {
                offerAll(References.ofInstances(object.getClass()), object);
            }
        }
    }
}
