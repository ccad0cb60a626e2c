package dev.tactus.processor.source;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Spells types for JavaPoet, which a front end in another jar cannot name, since ours has it in another package. */
final class JavaNames {
    private JavaNames() {}

    static ClassName of(SourceClass type) {
        return type.outer()
                .map(outer -> outer.className().nestedClass(writable(type.name())))
                .orElseGet(() -> topLevel(type.qualifiedName()));
    }

    private static ClassName topLevel(String name) {
        int dot = name.lastIndexOf('.');
        return ClassName.get(name.substring(0, Math.max(dot, 0)), writable(name.substring(dot + 1)));
    }

    /** A Kotlin class may have a name that JavaPoet refuses. No code names such a class, but a message may. */
    private static String writable(String name) {
        return SourceVersion.isName(name) ? name : name.replaceAll("^(?=\\d)|\\P{javaJavaIdentifierPart}", "_") + "_";
    }

    static TypeName of(SourceType type) {
        return switch (type.kind()) {
            case VOID -> TypeName.VOID;
            case PRIMITIVE ->
                Stream.of(
                                TypeName.BOOLEAN,
                                TypeName.BYTE,
                                TypeName.SHORT,
                                TypeName.CHAR,
                                TypeName.INT,
                                TypeName.LONG,
                                TypeName.FLOAT,
                                TypeName.DOUBLE)
                        .filter(primitive -> primitive.toString().equals(type.toString()))
                        .findFirst()
                        .orElseThrow();
            case ARRAY -> ArrayTypeName.of(type.arguments().get(0).name());
            case VARIABLE -> TypeVariableName.get(type.toString());
            case WILDCARD ->
                type.lowerBound()
                        .map(bound -> WildcardTypeName.supertypeOf(bound.name()))
                        .orElseGet(() -> WildcardTypeName.subtypeOf(
                                type.readBound().map(SourceType::name).orElse(ClassName.OBJECT)));
            case MISSING -> topLevel(type.qualifiedName());
            case CLASS -> ofClass(type, type.sourceClass().orElseThrow());
        };
    }

    private static TypeName ofClass(SourceType type, SourceClass declared) {
        List<TypeName> arguments = names(type.arguments());
        if (type.outer().map(SourceType::name).orElse(null) instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(writable(declared.name()), arguments);
        }
        return arguments.isEmpty()
                ? declared.className()
                : ParameterizedTypeName.get(declared.className(), arguments.toArray(TypeName[]::new));
    }

    /** A type variable with its bounds, as its declaration has it. */
    static TypeVariableName declarationOf(SourceType variable) {
        return TypeVariableName.get(
                variable.toString(), names(variable.supertypes()).toArray(TypeName[]::new));
    }

    private static List<TypeName> names(List<SourceType> types) {
        return types.stream().map(SourceType::name).toList();
    }
}
