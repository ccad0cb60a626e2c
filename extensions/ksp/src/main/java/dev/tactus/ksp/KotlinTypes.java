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
import java.util.List;
import java.util.Set;

/** Writes types for KotlinPoet. The type parameters with the {@code erased} names give way to their bounds. */
record KotlinTypes(Set<String> erased) {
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
                ? erased.contains(Nodes.name(parameter)) ? boundOf(parameter) : variable(parameter)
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
