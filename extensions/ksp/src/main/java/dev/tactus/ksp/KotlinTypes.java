package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.Nullability;
import com.squareup.kotlinpoet.ClassName;
import com.squareup.kotlinpoet.ParameterizedTypeName;
import com.squareup.kotlinpoet.TypeName;
import com.squareup.kotlinpoet.TypeNames;
import com.squareup.kotlinpoet.TypeVariableName;
import com.squareup.kotlinpoet.WildcardTypeName;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.SourceType;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Writes types for KotlinPoet. The type parameters that {@code fixed} names give way to its types. */
record KotlinTypes(Map<String, TypeName> fixed) {
    static final KotlinTypes AS_WRITTEN = new KotlinTypes(Map.of());

    /** How Kotlin writes a type that Java sees. */
    static TypeName of(JavaType type, KspCompilation compilation) {
        Function<SourceType, TypeName> part = each -> of((JavaType) each, compilation);
        TypeName name = switch (type.kind()) {
            case VARIABLE -> part.apply(type.erasure());
            case WILDCARD ->
                type.supertypes().stream()
                        .map(part)
                        .<TypeName>map(WildcardTypeName::producerOf)
                        .findFirst()
                        .or(() -> type.lowerBound().map(part).map(WildcardTypeName::consumerOf))
                        .orElse(TypeNames.STAR);
            case ARRAY ->
                type.arguments().get(0).isPrimitive()
                        ? new ClassName(
                                "kotlin", Wording.capitalize(type.arguments().get(0) + "Array"))
                        : applied(
                                TypeNames.ARRAY,
                                List.of(part.apply(type.arguments().get(0))));
            default -> {
                KSClassDeclaration declared = compilation.asKotlinSees(
                        (KspClass) type.boxed().sourceClass().orElseThrow());
                yield applied(
                        of(declared),
                        type.arguments().isEmpty()
                                ? Collections.nCopies(
                                        declared.getTypeParameters().size(), TypeNames.STAR)
                                : type.arguments().stream().map(part).toList());
            }
        };
        return type.isNullable() && type.kind() != SourceType.Kind.WILDCARD ? name.copy(true, List.of()) : name;
    }

    static ClassName of(KSDeclaration declaration) {
        return declaration.getParentDeclaration() instanceof KSClassDeclaration outer
                ? of(outer).nestedClass(Nodes.name(declaration))
                : new ClassName(declaration.getPackageName().asString(), Nodes.name(declaration));
    }

    /** A class with its own type parameters as arguments. */
    static TypeName ownType(KSClassDeclaration declaration) {
        return applied(
                of(declaration),
                declaration.getTypeParameters().stream()
                        .<TypeName>map(KotlinTypes::variable)
                        .toList());
    }

    static TypeName applied(ClassName raw, List<TypeName> arguments) {
        return arguments.isEmpty() ? raw : ParameterizedTypeName.get(raw, arguments);
    }

    private static TypeVariableName variable(KSDeclaration parameter) {
        return TypeVariableName.get(Nodes.name(parameter));
    }

    TypeVariableName declarationOf(KSTypeParameter parameter) {
        return TypeVariableName.get(
                Nodes.name(parameter),
                Nodes.stream(parameter.getBounds())
                        .map(bound -> of(bound.resolve()))
                        .toArray(TypeName[]::new));
    }

    TypeName of(KSType type) {
        TypeName name = type.getDeclaration() instanceof KSTypeParameter parameter
                ? fixed.getOrDefault(Nodes.name(parameter), variable(parameter))
                : applied(
                        of(type.getDeclaration()),
                        type.getArguments().stream()
                                .limit(type.getDeclaration().getTypeParameters().size())
                                .map(this::argument)
                                .toList());
        return type.isMarkedNullable() || type.getNullability() == Nullability.PLATFORM
                ? name.copy(true, List.of())
                : name;
    }

    TypeName boundOf(KSTypeParameter parameter) {
        return Nodes.stream(parameter.getBounds())
                .findFirst()
                .map(bound -> of(bound.resolve().starProjection()))
                .orElseGet(() -> TypeNames.ANY.copy(true, List.of()));
    }

    private TypeName argument(KSTypeArgument argument) {
        if (argument.getType() == null) {
            return TypeNames.STAR;
        }
        TypeName type = of(argument.getType().resolve());
        return switch (argument.getVariance()) {
            case STAR -> TypeNames.STAR;
            case COVARIANT -> WildcardTypeName.producerOf(type);
            case CONTRAVARIANT -> WildcardTypeName.consumerOf(type);
            case INVARIANT -> type;
        };
    }

    /** Whether a type is written with one of these type parameters. */
    static boolean mentions(KSType type, Set<String> names) {
        return (type.getDeclaration() instanceof KSTypeParameter parameter && names.contains(Nodes.name(parameter)))
                || type.getArguments().stream()
                        .anyMatch(argument -> argument.getType() != null
                                && mentions(argument.getType().resolve(), names));
    }
}
