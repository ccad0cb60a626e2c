package dev.tactus.race.report;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Variable;
import dev.tactus.race.heap.Route;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What two units meet in, by the name that the user knows. */
public final class Subject {
    final Object target;
    final boolean atomic;

    private final @Nullable Variable variable;
    private final int slot;
    private final @Nullable Field field;
    private final List<Object> objects;

    /** Takes the object, and its field or else its slot. The object of a static field is the field itself. */
    public Subject(Object target, @Nullable Variable variable, int slot, boolean atomic, @Nullable Route route) {
        this.target = target;
        this.variable = variable;
        this.slot = slot;
        this.atomic = atomic;
        field = route == null ? null : route.field();
        objects = route == null ? List.of(target) : route.objects();
    }

    /** The field that a report names, in full, or null if no field leads here. */
    public @Nullable String cause() {
        return isNamedByItself() && variable != null ? variable.fullName() : holder();
    }

    /** The field that leads to the object, in full, or null if none is known. */
    public @Nullable String holder() {
        return field == null ? null : field.getDeclaringClass().getName() + "." + field.getName();
    }

    String name() {
        return isNamedByItself() || field == null ? place() : labelOf(field);
    }

    /** What the name leaves unsaid, as a line of a report, if anything. */
    String detail() {
        if (field == null) {
            return "";
        }
        return isNamedByItself() ? "  That object is " + labelOf(field) + ".\n" : "  They meet in " + place() + ".\n";
    }

    private boolean isNamedByItself() {
        return variable != null && (variable.inGame || variable.isStatic);
    }

    private static String labelOf(Field field) {
        return Layout.nameOf(field.getDeclaringClass()) + "." + field.getName();
    }

    /** A node or a table goes by the collection that it is part of. */
    private String place() {
        boolean isElement =
                target.getClass().isArray() && (objects.size() < 2 || !isPublic(objects.get(objects.size() - 2)));
        if (!isNamedByItself() && !isPublic(target) && !isElement) {
            for (int i = objects.size() - 2; i >= 0; i--) {
                if (isPublic(objects.get(i))) {
                    return Layout.nameOf(objects.get(i).getClass());
                }
            }
        }
        if (variable != null) {
            return variable.labelIn(target.getClass());
        }
        if (atomic) {
            return Layout.nameOf(target.getClass());
        }
        if (target instanceof Buffer) {
            return "byte " + slot + " of a direct buffer";
        }
        String type = target.getClass().getSimpleName();
        return "slot " + slot + " of " + type.replaceFirst("\\[", "[" + Array.getLength(target));
    }

    private static boolean isPublic(Object object) {
        return !object.getClass().isArray()
                && Modifier.isPublic(object.getClass().getModifiers());
    }

    /** Whether it is a field of the game. Only for those is it known if several units write. */
    boolean isGamesField() {
        return variable != null && variable.inGame;
    }

    /** Whether it is a static field of the game. */
    boolean isGamesStatic() {
        return variable != null && variable.inGame && variable.isStatic;
    }

    /** Whether it lies inside an object of the game's own subclass of this class. */
    boolean isInSubclassOf(Class<?> library) {
        return objects.stream()
                .anyMatch(object -> library.isInstance(object)
                        && Layout.of(object.getClass()).isGame());
    }

    boolean isInConcurrentMap() {
        return objects.stream().anyMatch(object -> object != target && object instanceof ConcurrentHashMap);
    }

    /** The class of a library whose static field this is or lies behind, if any. */
    @Nullable
    Class<?> staticOwner() {
        Class<?> owner = isNamedByItself() && variable != null
                ? variable.declaringClass()
                : field == null ? null : field.getDeclaringClass();
        return owner != null && Layout.of(owner).isLibrary() ? owner : null;
    }

    /** The library's class whose private state this is, if the game has called the object by a method of this class. */
    @Nullable
    Class<?> privateTo(Class<?> called) {
        for (Object object : objects) {
            if (called.isInstance(object) && (object != target || (variable != null && !variable.isPublic))) {
                Class<?> type = object.getClass();
                while (Layout.of(type).isGame() && called.isAssignableFrom(type.getSuperclass())) {
                    type = type.getSuperclass();
                }
                return type;
            }
        }
        return null;
    }
}
