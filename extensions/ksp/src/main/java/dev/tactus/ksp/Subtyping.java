package dev.tactus.ksp;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The relations between Java's types, which javac has and KSP does not. Whether a type may be null plays no part. */
final class Subtyping {
    private static final List<String> NUMBERS = List.of("byte", "short", "int", "long", "float", "double");
    private static final Map<String, String> UNBOXED = Map.of(
            "java.lang.Boolean", "boolean",
            "java.lang.Byte", "byte",
            "java.lang.Short", "short",
            "java.lang.Character", "char",
            "java.lang.Integer", "int",
            "java.lang.Long", "long",
            "java.lang.Float", "float",
            "java.lang.Double", "double");
    private static final Set<String> ABOVE_ARRAYS = Set.of("java.lang.Cloneable", "java.io.Serializable");

    private Subtyping() {}

    /** The primitive of which a class is the box. */
    static Optional<String> unboxed(String qualifiedName) {
        return Optional.ofNullable(UNBOXED.get(qualifiedName));
    }

    static boolean isSame(SourceType a, SourceType b) {
        if (a.kind() != b.kind()) {
            return false;
        }
        return switch (a.kind()) {
            case VOID, PRIMITIVE, MISSING -> a.toString().equals(b.toString());
            case VARIABLE -> ((JavaType.Variable) a).parameter().equals(((JavaType.Variable) b).parameter());
            case WILDCARD ->
                pairwise(a.supertypes(), b.supertypes(), Subtyping::isSame)
                        && pairwise(
                                a.lowerBound().stream().toList(),
                                b.lowerBound().stream().toList(),
                                Subtyping::isSame);
            case ARRAY, CLASS ->
                a.qualifiedName().equals(b.qualifiedName())
                        && pairwise(a.arguments(), b.arguments(), Subtyping::isSame);
        };
    }

    static boolean isSubtype(SourceType a, SourceType b) {
        if (a.isPrimitive() || b.isPrimitive()) {
            return a.isPrimitive() && b.isPrimitive() && widens(a.toString(), b.toString());
        }
        if (isSame(a, b) || (b.qualifiedName().equals("java.lang.Object") && a.kind() != SourceType.Kind.VOID)) {
            return true;
        }
        if (b instanceof JavaType.Variable variable
                && variable.parameter().lower != null
                && isSubtype(a, variable.parameter().lower)) {
            return true;
        }
        return switch (a.kind()) {
            case VARIABLE, WILDCARD -> a.supertypes().stream().anyMatch(bound -> isSubtype(bound, b));
            case ARRAY ->
                b.kind() == SourceType.Kind.ARRAY
                        ? !a.arguments().get(0).isPrimitive()
                                && isSubtype(a.arguments().get(0), b.arguments().get(0))
                        : ABOVE_ARRAYS.contains(b.qualifiedName());
            case CLASS ->
                b instanceof JavaType.Declared wanted
                        && viewAs(a.capture(), wanted.declaration())
                                .filter(view -> fits(view, wanted))
                                .isPresent();
            default -> false;
        };
    }

    private static boolean widens(String from, String to) {
        int rank = NUMBERS.indexOf(from.equals("char") ? "short" : from);
        return from.equals(to) || (rank >= 0 && rank < NUMBERS.indexOf(to));
    }

    private static boolean fits(JavaType.Declared view, JavaType.Declared wanted) {
        return (wanted.given().isEmpty() || pairwise(view.arguments(), wanted.arguments(), Subtyping::liesIn))
                && (view.around() == null || wanted.around() == null || isSubtype(view.around(), wanted.around()));
    }

    private static boolean liesIn(SourceType argument, SourceType wanted) {
        if (wanted.kind() != SourceType.Kind.WILDCARD) {
            return isSame(argument, wanted);
        }
        return wanted.supertypes().stream().allMatch(bound -> isSubtype(argument, bound))
                && wanted.lowerBound().stream().allMatch(bound -> isSubtype(bound, argument));
    }

    static boolean isAssignable(SourceType a, SourceType b) {
        if (a.isPrimitive() != b.isPrimitive()) {
            return a.isPrimitive()
                    ? isSubtype(a.boxed(), b)
                    : unboxed(a.erasure().qualifiedName())
                            .filter(keyword -> widens(keyword, b.toString()))
                            .isPresent();
        }
        return isSubtype(a, b)
                || (b instanceof JavaType.Declared wanted
                        && viewAs(a, wanted.declaration())
                                .filter(JavaType.Declared::isRaw)
                                .isPresent());
    }

    static boolean inherits(SourceClass type, SourceClass parent) {
        return viewAs(type.type(), parent).isPresent();
    }

    /** The supertype that has this class. */
    private static Optional<JavaType.Declared> viewAs(SourceType type, SourceClass wanted) {
        return type.viewAs(wanted.qualifiedName())
                .filter(JavaType.Declared.class::isInstance)
                .map(JavaType.Declared.class::cast);
    }

    /** A type from a member of {@code owner}, with the receiver's type arguments put in. */
    static JavaType asMemberOf(JavaType receiver, SourceClass owner, JavaType type) {
        return viewAs(receiver, owner)
                .map(view -> view.isRaw() ? type.erasure() : type.substitute(view.bindings()))
                .orElse(type);
    }

    static JavaType.Declared capture(JavaType.Declared type) {
        if (type.given().stream().noneMatch(JavaType.Wildcard.class::isInstance)) {
            return type;
        }
        List<SourceType> variables = type.declaration().type().arguments();
        Map<JavaType.Parameter, JavaType> captured = new HashMap<>();
        List<JavaType> arguments = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            JavaType.Parameter declared = ((JavaType.Variable) variables.get(i)).parameter();
            JavaType argument = type.given().get(i);
            if (argument instanceof JavaType.Wildcard wildcard) {
                Supplier<List<JavaType>> bounds = () -> Stream.concat(
                                Stream.ofNullable(wildcard.upper()),
                                declared.bounds.get().stream().map(bound -> bound.substitute(captured)))
                        .toList();
                argument = new JavaType.Variable(
                        new JavaType.Parameter("capture of " + wildcard, false, bounds, wildcard.lower()),
                        wildcard.isNullable());
            }
            captured.put(declared, argument);
            arguments.add(argument);
        }
        return new JavaType.Declared(type.declaration(), arguments, type.around(), type.isNullable());
    }

    private static boolean pairwise(List<SourceType> a, List<SourceType> b, BiPredicate<SourceType, SourceType> test) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> test.test(a.get(i), b.get(i)));
    }
}
