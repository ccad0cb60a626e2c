package dev.tactus.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.utils.Array.ArrayIterable;
import com.badlogic.gdx.utils.Bits;
import com.badlogic.gdx.utils.reflect.ClassReflection;
import com.badlogic.gdx.utils.reflect.Field;
import com.badlogic.gdx.utils.reflect.ReflectionException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ashley's private fields that a read writes to. They are found by type, since a shrinker may rename or drop them. Only
 * a loop on several threads loads this class, so a browser never does.
 */
final class Internals {
    static final Internals BUILDER = new Internals(Family.class, Family.Builder.class);
    static final Internals BUILDER_BITS = new Internals(Family.Builder.class, Bits.class);
    static final Internals COMPONENTS = new Internals(Entity.class, ImmutableArray.class);
    static final Internals SORTED = new Internals(SortedIteratingSystem.class, ImmutableArray.class);
    static final Internals SHOULD_SORT = new Internals(SortedIteratingSystem.class, boolean.class);
    static final Internals ITERATORS = new Internals(ImmutableArray.class, ArrayIterable.class);

    private final List<Field> fields = new ArrayList<>();

    private Internals(Class<?> owner, Class<?> type) {
        for (Field field : ClassReflection.getDeclaredFields(owner)) {
            if (field.getType() == type) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
    }

    int count() {
        return fields.size();
    }

    @Nullable
    Object get(@Nullable Object owner) {
        return fields.isEmpty() ? null : get(owner, 0);
    }

    @Nullable
    Object get(@Nullable Object owner, int index) {
        try {
            return fields.get(index).get(owner);
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot read a field of Ashley.", e);
        }
    }

    void set(Object owner, @Nullable Object value) {
        try {
            if (!fields.isEmpty()) {
                fields.get(0).set(owner, value);
            }
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot set a field of Ashley.", e);
        }
    }
}
