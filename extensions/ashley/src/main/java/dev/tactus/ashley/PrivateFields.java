package dev.tactus.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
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
 * Ashley's private fields of one class and type. They are found by type, since a shrinker may rename or drop them, and
 * only when they are first used, since a browser can reflect on no class but {@link EntitySystem}.
 */
final class PrivateFields {
    static final PrivateFields BUILDER = new PrivateFields(Family.class, Family.Builder.class);
    static final PrivateFields BUILDER_BITS = new PrivateFields(Family.Builder.class, Bits.class);
    static final PrivateFields COMPONENTS = new PrivateFields(Entity.class, ImmutableArray.class);
    static final PrivateFields SORTED = new PrivateFields(SortedIteratingSystem.class, ImmutableArray.class);
    static final PrivateFields SHOULD_SORT = new PrivateFields(SortedIteratingSystem.class, boolean.class);
    static final PrivateFields ITERATORS = new PrivateFields(ImmutableArray.class, ArrayIterable.class);
    static final PrivateFields PROCESSING = new PrivateFields(EntitySystem.class, boolean.class);

    private final Class<?> declarer;
    private final Class<?> type;

    /** Volatile, since engines on several threads share it. Two that race find the same fields. */
    private volatile @Nullable List<Field> found;

    private PrivateFields(Class<?> declarer, Class<?> type) {
        this.declarer = declarer;
        this.type = type;
    }

    private List<Field> fields() {
        List<Field> fields = found;
        if (fields == null) {
            fields = new ArrayList<>();
            for (Field field : ClassReflection.getDeclaredFields(declarer)) {
                if (field.getType() == type) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            found = fields;
        }
        return fields;
    }

    int count() {
        return fields().size();
    }

    @Nullable
    Object get(@Nullable Object owner) {
        return fields().isEmpty() ? null : get(owner, 0);
    }

    @Nullable
    Object get(@Nullable Object owner, int index) {
        try {
            return fields().get(index).get(owner);
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot read a field of Ashley.", e);
        }
    }

    void set(Object owner, @Nullable Object value) {
        try {
            if (!fields().isEmpty()) {
                fields().get(0).set(owner, value);
            }
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot set a field of Ashley.", e);
        }
    }
}
