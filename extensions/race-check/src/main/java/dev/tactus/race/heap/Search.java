package dev.tactus.race.heap;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.StaticRoots;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One search for an object, from what the open sections were given and from the static fields that units have used.
 * Its first pass learns whether the object can be reached, and collects the fields that could name it. Its second
 * pass spreads from all of those at once, and so finds the nearest.
 */
public final class Search {
    /** How many objects a pass looks into before it gives up. */
    private static final int MOST_OBJECTS = 1_000_000;

    private final Object target;
    private final Predicate<Object> isBarrier;
    private final Deque<Step> queue = new ArrayDeque<>();
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Step> named = new ArrayList<>();
    private @Nullable Step found;
    private boolean naming;
    private int cost;

    /** A barrier is an object that the search enters only where a field of the game holds it directly. */
    public Search(Object target, Predicate<Object> isBarrier) {
        this.target = target;
        this.isBarrier = isBarrier;
    }

    /** The route to the object, or null if there is none. */
    public @Nullable Route from(List<Object> roots) {
        for (Object root : roots) {
            reach(root, null, null);
        }
        for (Class<?> type : StaticRoots.all()) {
            for (Field field : References.ofClass(type)) {
                reach(References.read(field, null), field, null);
            }
        }
        spread();
        if (found != null
                && found.field == null
                && !Layout.of(target.getClass()).isGame()) {
            findNearestName();
        }
        return found == null ? null : found.toRoute();
    }

    /** How many references the search has followed. */
    public int cost() {
        return cost;
    }

    private void findNearestName() {
        naming = true;
        queue.clear();
        visited.clear();
        for (Step step : named) {
            if (visited.add(step.object)) {
                queue.add(step);
            }
        }
        spread();
    }

    private void spread() {
        while (!queue.isEmpty() && (found == null || found.field == null) && visited.size() < MOST_OBJECTS) {
            Step step = queue.remove();
            if (step.object instanceof Object[] elements) {
                for (Object element : elements) {
                    reach(element, null, step);
                }
            } else {
                for (Field field : References.ofInstances(step.object.getClass())) {
                    reach(References.read(field, step.object), field, step);
                }
            }
        }
    }

    private void reach(@Nullable Object object, @Nullable Field field, @Nullable Step holder) {
        cost++;
        boolean inside = holder != null && isInside(holder.object, field);
        if (object == null || (object != target && isLeaf(object)) || (naming && !inside)) {
            return;
        }
        Field name = naming || field == null ? null : nameBy(field);
        if (isBarrier.test(object) && (name == null || !isGames(name))) {
            return;
        }
        Step before = name == null && inside ? holder : null;
        Step step = new Step(object, naming && holder != null ? holder.field : name, before);
        if (object == target) {
            found = found == null || (found.field == null && step.field != null) ? step : found;
        } else if (!naming || isContainer(object)) {
            if (name != null && isContainer(object)) {
                named.add(step);
            }
            if (visited.add(object)) {
                queue.add(step);
            }
        }
    }

    private static boolean isLeaf(Object object) {
        return !(object instanceof Object[])
                && References.ofInstances(object.getClass()).isEmpty();
    }

    /** Whether anything goes by the object's name. A game's subclass of a library's pool or list is such an object. */
    private static boolean isContainer(Object object) {
        List<Field> fields = References.ofInstances(object.getClass());
        return isInside(object, fields.isEmpty() ? null : fields.get(fields.size() - 1));
    }

    /** Whether what this field holds goes by the holder's name: it is a slot, or a library's or the JDK's field. */
    private static boolean isInside(Object holder, @Nullable Field field) {
        Layout owner = Layout.of(field == null ? holder.getClass() : field.getDeclaringClass());
        return !owner.isGame() && !Layout.of(holder.getClass()).plumbing;
    }

    private static boolean isGames(Field field) {
        return Layout.of(field.getDeclaringClass()).isWrittenByUser();
    }

    /** The field that a user would know this one by, if any. */
    private static @Nullable Field nameBy(Field field) {
        Layout owner = Layout.of(field.getDeclaringClass());
        if (field.isSynthetic()) {
            return null;
        }
        if (owner.isGame() && owner.plumbing) {
            return resourceBehind(field);
        }
        return owner.isGame() || (owner.isLibrary() && Modifier.isStatic(field.getModifiers())) ? field : null;
    }

    /** A dispatcher keeps the resources of its root under their own names, and lets go of the root. */
    private static @Nullable Field resourceBehind(Field kept) {
        return Stream.of(kept.getDeclaringClass().getDeclaredConstructors())
                .flatMap(constructor -> Stream.of(constructor.getParameterTypes()))
                .flatMap(root -> References.ofInstances(root).stream())
                .filter(field -> field.getName().equals(kept.getName()) && isGames(field))
                .findFirst()
                .orElse(null);
    }

    /** An object, with the field that names it and the container that holds it, as far as they are known. */
    private record Step(
            Object object, @Nullable Field field, @Nullable Step before) {
        Route toRoute() {
            List<Object> objects = new ArrayList<>();
            for (Step step = this; step != null; step = step.before) {
                objects.add(step.object);
            }
            Collections.reverse(objects);
            return new Route(field, objects);
        }
    }
}
