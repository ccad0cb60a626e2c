package dev.tactus.race.code;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A loaded class with what it inherits. */
public final class Layout {
    private static final ClassValue<Layout> ALL = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return new Layout(type);
        }
    };

    /** Whether the class is marked, or a supertype is. */
    public final boolean shared;

    /** Whether its instances are generators of random numbers. */
    public final boolean random;

    /** The fields of an instance that can race, in the order of their slots. */
    public final List<Variable> variables = new ArrayList<>();

    private final Map<String, Variable> declared = new HashMap<>();
    private final @Nullable Layout parent;
    private final Family family;

    private Layout(Class<?> type) {
        Origin origin = Origin.of(type);
        family = origin == null ? Family.FOREIGN : origin.family;
        parent = type.getSuperclass() == null ? null : of(type.getSuperclass());

        List<Layout> supertypes = new ArrayList<>();
        for (Class<?> each : type.getInterfaces()) {
            supertypes.add(of(each));
        }
        if (parent != null) {
            supertypes.add(parent);
            variables.addAll(parent.variables);
        }
        boolean marked = origin == null ? Marks.ignores(type.getName()) : origin.shared;
        boolean draws = type.getName().equals("java.util.random.RandomGenerator")
                || type.getName().equals("kotlin.random.Random");
        for (Layout supertype : supertypes) {
            marked |= supertype.shared;
            draws |= supertype.random;
        }
        shared = marked;
        random = draws;

        for (DeclaredField field : origin == null ? reflect(type) : origin.fields) {
            boolean isStatic = Modifier.isStatic(field.modifiers);
            Variable variable =
                    new Variable(nameOf(type), isStatic ? 0 : variables.size(), field, shared, family.isGame());
            declared.put(field.name, variable);
            if (!isStatic && variable.isWatched()) {
                variables.add(variable);
            }
        }
    }

    /** The layout of a class. */
    public static Layout of(Class<?> type) {
        return ALL.get(type);
    }

    /** The name of a class in a report: the game's by its simple name, and another's with its outer class. */
    public static String nameOf(Class<?> type) {
        Origin origin = Origin.of(type);
        String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        int last = name.lastIndexOf('$') + 1;
        boolean named = last < name.length() && !Character.isDigit(name.charAt(last));
        if (!named) {
            return name;
        }
        return origin != null && origin.family.isGame() ? name.substring(last) : name.replace('$', '.');
    }

    private static List<DeclaredField> reflect(Class<?> type) {
        List<DeclaredField> fields = new ArrayList<>();
        if (Role.of(type) == Role.OTHER_JDK) {
            for (Field field : type.getDeclaredFields()) {
                String owner = type.getName().replace('.', '/');
                fields.add(new DeclaredField(owner, field.getName(), field.getModifiers(), false));
            }
        }
        return fields;
    }

    /** Whether the class is the game's, and not a library's or the JDK's. */
    public boolean isGame() {
        return family.isGame();
    }

    Variable find(String name) {
        Variable variable = declared.get(name);
        if (variable != null) {
            return variable;
        }
        return parent == null ? Variable.CONSTANT : parent.find(name);
    }
}
