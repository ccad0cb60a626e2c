package dev.tactus.race.heap;

import java.lang.instrument.Instrumentation;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields by which objects point at each other, opened for reading. */
public final class References {
    /** Their fields lead to the whole JVM, and to nothing that a unit works on. */
    private static final Set<Class<?>> DEAD_ENDS = Set.of(
            Class.class,
            ClassLoader.class,
            Module.class,
            Reference.class,
            String.class,
            Thread.class,
            ThreadGroup.class);

    private static final ClassValue<List<Field>> OF_INSTANCES = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = declaredBy(type, false);
            if (type.getSuperclass() != null) {
                fields.addAll(get(type.getSuperclass()));
            }
            return fields;
        }
    };

    private static final ClassValue<List<Field>> OF_CLASSES = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return declaredBy(type, true);
        }
    };

    private static @Nullable Instrumentation jvm;

    private References() {}

    /** Takes the means to open a module's packages. */
    public static void openWith(Instrumentation instrumentation) {
        jvm = instrumentation;
    }

    /** Only the boot class path gains access, so the game behaves as it does without the agent. */
    public static void open(Field field) {
        if (!field.trySetAccessible() && jvm != null) {
            Class<?> owner = field.getDeclaringClass();
            Map<String, Set<Module>> opens = Map.of(owner.getPackageName(), Set.of(References.class.getModule()));
            jvm.redefineModule(owner.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
            field.setAccessible(true);
        }
    }

    /** The value of an opened field. The holder of a static field is ignored. */
    public static @Nullable Object read(Field field, @Nullable Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError("The agent has not opened " + field, e);
        }
    }

    /** The instance fields of a class that can lead to state, and then those that it inherits. */
    public static List<Field> ofInstances(Class<?> type) {
        return OF_INSTANCES.get(type);
    }

    /** The static fields of a class that can lead to state. */
    public static List<Field> ofClass(Class<?> type) {
        return OF_CLASSES.get(type);
    }

    private static List<Field> declaredBy(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        if (DEAD_ENDS.contains(type)
                || type.getName().startsWith("java.lang.invoke.")
                || type.getModule().equals(References.class.getModule())) {
            return fields;
        }
        try {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) == statics
                        && !field.getType().isPrimitive()
                        && !DEAD_ENDS.contains(field.getType())) {
                    open(field);
                    fields.add(field);
                }
            }
        } catch (LinkageError e) {
            // A field has the type of an optional library that is absent, so reflection shows none of this class's.
            fields.clear();
        }
        return fields;
    }
}
