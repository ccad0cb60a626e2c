package dev.tactus.race.code;

import java.lang.reflect.Field;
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

    /** Whether the class is marked, or a supertype is. The game's classes take no mark from a library's. */
    public final boolean shared;

    /** Whether its instances are generators of random numbers. */
    public final boolean random;

    /** Whether the class only carries what others own: it is Tactus's, a dispatcher or a lambda. */
    public final boolean plumbing;

    /** Whether the recorder hears of each new instance. */
    public final boolean announcesNewObjects;

    /** The fields of an instance that can race, in the order of their slots. */
    public final List<Variable> variables = new ArrayList<>();

    private final Map<String, Variable> declared = new HashMap<>();
    private final @Nullable Layout parent;
    private final RootPackage rootPackage;
    private final Role role;

    private Layout(Class<?> type) {
        ClassFileInfo classFile = ClassFileInfo.of(type);
        rootPackage = classFile == null ? RootPackage.FOREIGN : classFile.rootPackage;
        parent = type.getSuperclass() == null ? null : of(type.getSuperclass());
        role = Role.of(type);
        plumbing = role == Role.TACTUS || type.isHidden() || (isGame() && isDispatcher(type.getNestHost()));

        List<Layout> supertypes = new ArrayList<>();
        for (Class<?> each : type.getInterfaces()) {
            supertypes.add(of(each));
        }
        if (parent != null) {
            supertypes.add(parent);
            variables.addAll(parent.variables);
        }
        boolean marked = classFile == null ? Marks.ignores(type.getName()) : classFile.shared;
        boolean draws = type.getName().equals("java.util.random.RandomGenerator")
                || type.getName().equals("kotlin.random.Random");
        for (Layout supertype : supertypes) {
            marked |= supertype.shared && (supertype.isGame() || !isGame());
            draws |= supertype.random;
        }
        shared = marked;
        random = draws;

        for (DeclaredField field : classFile == null ? reflect(type) : classFile.fields) {
            Variable variable = new Variable(type, variables.size(), field, shared, rootPackage.isGame());
            declared.put(field.name, variable);
            if (!variable.isStatic && variable.isWatched()) {
                variables.add(variable);
            }
        }
        announcesNewObjects = role != Role.OTHER_JDK && !variables.isEmpty();
    }

    private static boolean isDispatcher(Class<?> type) {
        Class<?> base = type.getSuperclass();
        return base != null && (base.getName().startsWith("dev.tactus.runtime.internal.") || isDispatcher(base));
    }

    /** The layout of a class. */
    public static Layout of(Class<?> type) {
        return ALL.get(type);
    }

    /** The name of a class in a report: the game's by its simple name, and another's with its outer class. */
    public static String nameOf(Class<?> type) {
        ClassFileInfo classFile = ClassFileInfo.of(type);
        String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        int last = name.lastIndexOf('$') + 1;
        boolean named = last < name.length() && !Character.isDigit(name.charAt(last));
        if (!named) {
            return name;
        }
        return classFile != null && classFile.rootPackage.isGame() ? name.substring(last) : name.replace('$', '.');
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
        return rootPackage.isGame();
    }

    /** Whether the class is the game's, and is not generated. */
    public boolean isWrittenByUser() {
        return isGame() && !plumbing;
    }

    /** Whether the class is a library's, and not the game's, the JDK's or Tactus's. */
    public boolean isLibrary() {
        return role == Role.PROGRAM && !isGame() && !plumbing;
    }

    Variable find(String name) {
        Variable variable = declared.get(name);
        if (variable != null) {
            return variable;
        }
        return parent == null ? Variable.CONSTANT : parent.find(name);
    }
}
