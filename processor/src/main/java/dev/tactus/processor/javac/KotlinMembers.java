package dev.tactus.processor.javac;

import dev.tactus.processor.model.Call;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Kotlin knows of a class's members and javac does not. */
record KotlinMembers(String module, List<Type> supertypes, List<Function> functions, List<Property> properties) {
    /** A type's class, which is empty for a type variable, and where in it null may be. */
    record Type(String name, boolean nullable, List<Type> arguments) {
        static final Type UNKNOWN = new Type("", false, List.of());

        boolean isUnknown() {
            return name.isEmpty() && !nullable && arguments.isEmpty();
        }

        /** Whether Java sees its class as the one of this simple name. */
        boolean isSeenAs(String simpleName) {
            String own = name.substring(name.lastIndexOf('.') + 1);
            return own.equals(simpleName) || own.equals("Mutable" + simpleName);
        }
    }

    record Parameter(String name, Type type, boolean hasDefault, boolean refusesNull, boolean isContext) {}

    /**
     * A function or constructor.
     *
     * @param parameters as Java sees them, so that an extension's receiver is first
     * @param annotations their qualified names, which older compilers do not record
     * @param isOwn false for a function of the companion, which may have a static copy here
     */
    record Function(
            String name,
            String jvmName,
            String descriptor,
            List<Parameter> parameters,
            Type result,
            boolean isPrivate,
            boolean isPrimary,
            boolean isReified,
            boolean isAnnotated,
            List<String> annotations,
            boolean isOwn) {
        boolean isConstructor() {
            return jvmName.equals(Call.CONSTRUCTOR);
        }
    }

    /** {@code isPlain} is true of a {@code val} with no getter or delegate of its own, and {@code isOpen} may have one. */
    record Property(
            String name, @Nullable String getter, Type type, boolean isStored, boolean isPlain, boolean isOpen) {}

    Optional<Property> property(String name) {
        return properties.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    Optional<Property> readBy(String getter) {
        return properties.stream().filter(each -> getter.equals(each.getter())).findFirst();
    }
}
