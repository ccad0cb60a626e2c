package dev.tactus.artemis;

import com.artemis.BaseSystem;
import com.artemis.EntitySystem;
import com.artemis.World;
import com.artemis.managers.GroupManager;
import com.artemis.managers.PlayerManager;
import com.artemis.managers.TeamManager;
import com.artemis.utils.Bag;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.reflect.ClassReflection;
import com.artemis.utils.reflect.Field;
import com.artemis.utils.reflect.ReflectionException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notices a for-each over a bag of the world. A {@link Bag} makes its one iterator when it has none, so the watch takes
 * each away and looks for a new one. Fields are found by what they hold, since a shrinker may rename them.
 */
final class BagWatch {
    private static final Class<?>[] MANAGERS = {GroupManager.class, PlayerManager.class, TeamManager.class};

    private final World world;
    private final Field iterator = iteratorField();

    /** The managers' maps, less those that have turned out not to hold a bag for each name. */
    private final List<Map<?, ?>> indexes = new ArrayList<>();

    private final List<Object> named = new ArrayList<>();
    private final List<Object> watched = new ArrayList<>();
    private final List<@Nullable Object> taken = new ArrayList<>();

    BagWatch(World world) {
        this.world = world;
        ImmutableBag<BaseSystem> systems = world.getSystems();
        for (Class<?> manager : MANAGERS) {
            for (int i = 0; i < systems.size(); i++) {
                if (ClassReflection.isInstance(manager, systems.get(i))) {
                    addIndexes(manager, systems.get(i));
                }
            }
        }
    }

    private void addIndexes(Class<?> type, BaseSystem manager) {
        for (Field field : ClassReflection.getDeclaredFields(type)) {
            field.setAccessible(true);
            Object value = read(field, manager);
            if (value instanceof Map) {
                indexes.add((Map<?, ?>) value);
            }
        }
    }

    void begin() {
        ImmutableBag<BaseSystem> systems = world.getSystems();
        take(systems);
        take(world.getAspectSubscriptionManager().getSubscriptions());
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i) instanceof EntitySystem) {
                take(((EntitySystem) systems.get(i)).getEntities());
            }
        }
        findNamedBags();
        for (int i = 0; i < named.size(); i++) {
            take(named.get(i));
        }
    }

    /** Gives the iterators back, and tells whether a bag was walked meanwhile. */
    boolean end() {
        boolean walked = false;
        for (int i = 0; i < watched.size(); i++) {
            walked |= read(iterator, watched.get(i)) != null;
        }
        for (int i = watched.size() - 1; i >= 0; i--) {
            setIterator(watched.get(i), taken.get(i));
        }
        watched.clear();
        taken.clear();
        return walked;
    }

    private void take(Object bag) {
        watched.add(bag);
        taken.add(read(iterator, bag));
        setIterator(bag, null);
    }

    /** A manager never drops a name, so the same number of names means the same bags. */
    private void findNamedBags() {
        int names = 0;
        for (int i = 0; i < indexes.size(); i++) {
            names += indexes.get(i).size();
        }
        if (names == named.size()) {
            return;
        }
        named.clear();
        for (Iterator<Map<?, ?>> each = indexes.iterator(); each.hasNext(); ) {
            for (Map.Entry<?, ?> entry : each.next().entrySet()) {
                if (!(entry.getKey() instanceof String && entry.getValue() instanceof Bag)) {
                    each.remove();
                    break;
                }
                named.add(entry.getValue());
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // That very iterator is meant.
    private static Field iteratorField() {
        Bag<Object> bag = new Bag<>(0);
        Object made = bag.iterator();
        for (Field field : ClassReflection.getDeclaredFields(Bag.class)) {
            field.setAccessible(true);
            if (read(field, bag) == made) {
                return field;
            }
        }
        throw new IllegalStateException("This artemis-odb has another Bag than 2.3.0. Use that version.");
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot read a field of artemis-odb.", e);
        }
    }

    private void setIterator(Object bag, @Nullable Object value) {
        try {
            iterator.set(bag, value);
        } catch (ReflectionException e) {
            throw new IllegalStateException("Cannot set the iterator of a Bag.", e);
        }
    }
}
