package dev.tactus.ksp;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A type as Java sees it. The dispatcher is Java, so what fits a parameter is settled in Java's terms. */
sealed interface JavaType extends SourceType {
    /** With types put in for variables. */
    default JavaType substitute(Map<Parameter, JavaType> types) {
        return this;
    }

    /** This type, which Kotlin says may be null. */
    default JavaType orNull() {
        return this;
    }

    @Override
    default JavaType erasure() {
        return this;
    }

    @Override
    default String qualifiedName() {
        return "";
    }

    @Override
    default Optional<SourceClass> sourceClass() {
        return Optional.empty();
    }

    @Override
    default List<SourceType> arguments() {
        return List.of();
    }

    @Override
    default Optional<SourceType> outer() {
        return Optional.empty();
    }

    @Override
    default List<SourceType> supertypes() {
        return List.of();
    }

    @Override
    default Optional<SourceType> lowerBound() {
        return Optional.empty();
    }

    @Override
    default boolean isFunctionVariable() {
        return false;
    }

    @Override
    default SourceType boxed() {
        return this;
    }

    @Override
    default SourceType capture() {
        return this;
    }

    @Override
    default boolean isSame(SourceType other) {
        return Subtyping.isSame(this, other);
    }

    @Override
    default boolean isSubtypeOf(SourceType other) {
        return Subtyping.isSubtype(this, other);
    }

    @Override
    default boolean isAssignableTo(SourceType other) {
        return Subtyping.isAssignable(this, other);
    }

    /** {@code void}. */
    record None() implements JavaType {
        @Override
        public Kind kind() {
            return Kind.VOID;
        }

        @Override
        public String toString() {
            return "void";
        }
    }

    /** A primitive. */
    record Primitive(String keyword, Declared boxed) implements JavaType {
        @Override
        public Kind kind() {
            return Kind.PRIMITIVE;
        }

        @Override
        public String toString() {
            return keyword;
        }
    }

    /** A class that does not exist, or not yet. */
    record Missing(String qualifiedName) implements JavaType {
        @Override
        public Kind kind() {
            return Kind.MISSING;
        }

        @Override
        public String toString() {
            return qualifiedName;
        }
    }

    /** An array. */
    record Array(JavaType component, boolean isNullable) implements JavaType {
        @Override
        public Kind kind() {
            return Kind.ARRAY;
        }

        @Override
        public List<SourceType> arguments() {
            return List.of(component);
        }

        @Override
        public JavaType substitute(Map<Parameter, JavaType> types) {
            return new Array(component.substitute(types), isNullable);
        }

        @Override
        public JavaType orNull() {
            return new Array(component, true);
        }

        @Override
        public JavaType erasure() {
            return new Array(component.erasure(), isNullable);
        }

        @Override
        public String toString() {
            return component + "[]";
        }
    }

    /** A wildcard, with at most one of its bounds. */
    record Wildcard(@Nullable JavaType upper, @Nullable JavaType lower) implements JavaType {
        @Override
        public Kind kind() {
            return Kind.WILDCARD;
        }

        @Override
        public List<SourceType> supertypes() {
            return upper == null ? List.of() : List.of(upper);
        }

        @Override
        public Optional<SourceType> lowerBound() {
            return Optional.ofNullable(lower);
        }

        @Override
        public boolean isNullable() {
            return upper != null && upper.isNullable();
        }

        @Override
        public JavaType substitute(Map<Parameter, JavaType> types) {
            JavaType above = upper == null ? null : upper.substitute(types);
            JavaType below = lower == null ? null : lower.substitute(types);
            return new Wildcard(
                    above instanceof Wildcard inner ? inner.upper : above,
                    below instanceof Wildcard inner ? inner.lower : below);
        }

        @Override
        public String toString() {
            return upper != null ? "? extends " + upper : lower != null ? "? super " + lower : "?";
        }
    }

    /** A declared type parameter, or a captured wildcard. Its bounds may name it, so they are asked for late. */
    final class Parameter {
        final String name;
        final boolean ofFunction;
        final Supplier<List<JavaType>> bounds;
        final @Nullable JavaType lower;

        Parameter(String name, boolean ofFunction, Supplier<List<JavaType>> bounds, @Nullable JavaType lower) {
            this.name = name;
            this.ofFunction = ofFunction;
            this.bounds = bounds;
            this.lower = lower;
        }
    }

    /** A use of a type parameter. */
    record Variable(Parameter parameter, boolean isNullable) implements JavaType {
        @Override
        public Kind kind() {
            return Kind.VARIABLE;
        }

        @Override
        public List<SourceType> supertypes() {
            return List.copyOf(parameter.bounds.get());
        }

        @Override
        public Optional<SourceClass> sourceClass() {
            return erasure().sourceClass();
        }

        @Override
        public boolean isFunctionVariable() {
            return parameter.ofFunction;
        }

        @Override
        public JavaType substitute(Map<Parameter, JavaType> types) {
            JavaType given = types.getOrDefault(parameter, this);
            return isNullable ? given.orNull() : given;
        }

        @Override
        public JavaType orNull() {
            return new Variable(parameter, true);
        }

        @Override
        public JavaType erasure() {
            return parameter.bounds.get().get(0).erasure();
        }

        @Override
        public String toString() {
            return parameter.name;
        }
    }

    /** A class with its type arguments, of which a raw one has none. {@code around} is that of an inner class. */
    record Declared(
            SourceClass declaration,
            List<JavaType> given,
            @Nullable Declared around,
            boolean isNullable) implements JavaType {
        static Declared raw(SourceClass declaration) {
            return new Declared(declaration, List.of(), null, false);
        }

        @Override
        public Kind kind() {
            return Kind.CLASS;
        }

        @Override
        public String qualifiedName() {
            return declaration.qualifiedName();
        }

        @Override
        public Optional<SourceClass> sourceClass() {
            return Optional.of(declaration);
        }

        @Override
        public List<SourceType> arguments() {
            return List.copyOf(given);
        }

        @Override
        public Optional<SourceType> outer() {
            return Optional.ofNullable(around);
        }

        boolean isRaw() {
            return given.isEmpty() && !declaration.type().arguments().isEmpty();
        }

        /** What each type parameter of its class, and of those around it, stands for. */
        Map<Parameter, JavaType> bindings() {
            Map<Parameter, JavaType> bindings = around == null ? new HashMap<>() : around.bindings();
            List<SourceType> variables = declaration.type().arguments();
            for (int i = 0; i < given.size(); i++) {
                bindings.put(((Variable) variables.get(i)).parameter(), given.get(i));
            }
            return bindings;
        }

        @Override
        public List<SourceType> supertypes() {
            Map<Parameter, JavaType> bindings = bindings();
            return declaration.supertypes().stream()
                    .map(parent -> isRaw() ? parent.erasure() : ((JavaType) parent).substitute(bindings))
                    .toList();
        }

        @Override
        public Optional<SourceType> underlying() {
            return declaration instanceof KspClass type && type.isValue()
                    ? Optional.of(TypeMapper.underlying(this, type))
                    : Optional.empty();
        }

        @Override
        public Declared substitute(Map<Parameter, JavaType> types) {
            return new Declared(
                    declaration,
                    given.stream().map(argument -> argument.substitute(types)).toList(),
                    around == null ? null : around.substitute(types),
                    isNullable);
        }

        @Override
        public JavaType orNull() {
            return new Declared(declaration, given, around, true);
        }

        @Override
        public JavaType erasure() {
            return raw(declaration);
        }

        @Override
        public Declared capture() {
            return Subtyping.capture(this);
        }

        @Override
        public String toString() {
            return qualifiedName()
                    + (given.isEmpty()
                            ? ""
                            : given.stream().map(JavaType::toString).collect(Collectors.joining(",", "<", ">")));
        }
    }
}
