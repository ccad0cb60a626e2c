package dev.tactus.processor.source;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A type, as a declaration uses it and Java sees it. Its {@code toString} is how Java writes it. */
public interface SourceType extends Linkage.Type, Wording.Labelled {
    /** {@code MISSING} is a class that does not exist, or not yet. */
    enum Kind {
        VOID,
        PRIMITIVE,
        CLASS,
        ARRAY,
        VARIABLE,
        WILDCARD,
        MISSING
    }

    Kind kind();

    /** As Java writes it. */
    default TypeName name() {
        return JavaNames.of(this);
    }

    /** That of a class, also of a missing one as far as it is known, and the empty string for any other type. */
    String qualifiedName();

    /** Its class, or that of a variable's first bound. */
    Optional<SourceClass> sourceClass();

    /** The type arguments of a class, or the one component of an array. */
    List<SourceType> arguments();

    /** The type around that of an inner class. */
    Optional<SourceType> outer();

    /** The direct supertypes of a class, or the upper bounds of a variable or wildcard. */
    List<SourceType> supertypes();

    /** What follows {@code super} in a wildcard. */
    Optional<SourceType> lowerBound();

    /** Whether it is a type variable of a function, which each call infers. */
    boolean isFunctionVariable();

    /** Whether the language says that a value may be null. Java never does. */
    default boolean isNullable() {
        return false;
    }

    /** What a getter hands to Java for a value of this type, if it is a value class of Kotlin. */
    default Optional<SourceType> underlying() {
        return Optional.empty();
    }

    SourceType erasure();

    /** The box of a primitive, and any other type itself. */
    SourceType boxed();

    /** With a fresh variable for each of its wildcards. */
    SourceType capture();

    boolean isSame(SourceType other);

    boolean isSubtypeOf(SourceType other);

    /** As a subtype, or by boxing, widening or an unchecked conversion. */
    boolean isAssignableTo(SourceType other);

    default boolean isPrimitive() {
        return kind() == Kind.PRIMITIVE;
    }

    default boolean is(TypeName primitive) {
        return isPrimitive() && name().equals(primitive);
    }

    /** This type, or its supertype, that has the class of this name. */
    default Optional<SourceType> viewAs(String qualifiedName) {
        return qualifiedName().equals(qualifiedName)
                ? Optional.of(this)
                : supertypes().stream()
                        .map(parent -> parent.viewAs(qualifiedName))
                        .flatMap(Optional::stream)
                        .findFirst();
    }

    /** What can be read through it as a type argument: a wildcard's upper bound if it has one, or any other type itself. */
    default Optional<SourceType> readBound() {
        return kind() == Kind.WILDCARD ? supertypes().stream().findFirst() : Optional.of(this);
    }

    /** This type, and the types that it is written with. */
    default List<SourceType> parts() {
        List<SourceType> parts = new ArrayList<>(List.of(this));
        for (int i = 0; i < parts.size(); i++) {
            SourceType part = parts.get(i);
            parts.addAll(part.kind() == Kind.WILDCARD ? part.supertypes() : part.arguments());
            part.lowerBound().ifPresent(parts::add);
            part.outer().ifPresent(parts::add);
        }
        return parts;
    }

    default Optional<SourceType> missingPart() {
        return parts().stream().filter(part -> part.kind() == Kind.MISSING).findFirst();
    }

    /** Whether it is a primitive or a string. */
    default boolean isPlain() {
        return isPrimitive() || qualifiedName().equals("java.lang.String");
    }

    /** Whether an object's class is enough to tell that it has this type. */
    default boolean isReifiable() {
        return kind() == Kind.CLASS
                && outer().map(SourceType::isReifiable).orElse(true)
                && arguments().stream()
                        .allMatch(argument -> argument.kind() == Kind.WILDCARD
                                && argument.supertypes().isEmpty()
                                && argument.lowerBound().isEmpty());
    }

    @Override
    default String label() {
        return Wording.type(name());
    }

    /** Whether it has a class, which passes a test. */
    default boolean hasClass(Predicate<SourceClass> test) {
        return sourceClass().filter(test).isPresent();
    }

    /** The first type argument of a generic class, captured, or the erasure of its variable if the type is raw. */
    default SourceType firstArgument() {
        SourceType declared = sourceClass().orElseThrow().type();
        return arguments().isEmpty()
                ? declared.arguments().get(0).erasure()
                : capture().arguments().get(0);
    }
}
