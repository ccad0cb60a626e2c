package dev.tactus.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.utils.ImmutableArray;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One of Ashley's arrays, which the entities of a parallel loop may all walk at once. Ashley's own has just two
 * iterators, for all callers. Outside such a loop this hands them on, so that a serial system allocates nothing.
 */
final class ArrayView<T> extends ImmutableArray<T> {
    private final ScheduledEngine engine;
    private final ImmutableArray<T> array;

    ArrayView(ScheduledEngine engine, ImmutableArray<T> array) {
        super(null);
        this.engine = engine;
        this.array = array;
    }

    /** Has an entity give its components as a view. One that comes from another engine lets go of that engine's. */
    @SuppressWarnings("ReferenceEquality") // That very engine is meant.
    static void showComponents(ScheduledEngine engine, Entity entity) {
        Object held = PrivateFields.COMPONENTS.get(entity);
        ArrayView<?> view = held instanceof ArrayView ? (ArrayView<?>) held : null;
        if (held != null && (view == null || view.engine != engine)) {
            ImmutableArray<?> own = view == null ? (ImmutableArray<?>) held : view.array;
            PrivateFields.COMPONENTS.set(entity, new ArrayView<>(engine, own));
        }
    }

    @Override
    public Iterator<T> iterator() {
        return engine.isInParallelLoop() ? new Cursor() : array.iterator();
    }

    @Override
    public int size() {
        return array.size();
    }

    @Override
    public T get(int index) {
        return array.get(index);
    }

    @Override
    public boolean contains(T value, boolean identity) {
        return array.contains(value, identity);
    }

    @Override
    public int indexOf(T value, boolean identity) {
        return array.indexOf(value, identity);
    }

    @Override
    public int lastIndexOf(T value, boolean identity) {
        return array.lastIndexOf(value, identity);
    }

    @Override
    public T peek() {
        return array.peek();
    }

    @Override
    public T first() {
        return array.first();
    }

    @Override
    public T random() {
        return array.random();
    }

    @Override
    public T[] toArray() {
        return array.toArray();
    }

    @Override
    public <V> V[] toArray(Class<V> type) {
        return array.toArray(type);
    }

    @Override
    public int hashCode() {
        return array.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return array.equals(other);
    }

    @Override
    public String toString() {
        return array.toString();
    }

    @Override
    public String toString(String separator) {
        return array.toString(separator);
    }

    private final class Cursor implements Iterator<T> {
        private int next;

        @Override
        public boolean hasNext() {
            return next < array.size();
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return array.get(next++);
        }
    }
}
