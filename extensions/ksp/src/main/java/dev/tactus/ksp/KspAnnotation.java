package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSValueArgument;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceType;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code KSAnnotation}. */
final class KspAnnotation implements SourceAnnotation {
    final KSAnnotation node;
    private final KspCompilation compilation;
    private final JavaType type;
    private final Map<String, Object> values = new HashMap<>();

    KspAnnotation(KspCompilation compilation, KSAnnotation node) {
        this.compilation = compilation;
        this.node = node;
        this.type =
                TypeMapper.classLiteral(compilation, node.getAnnotationType().resolve());
    }

    @Override
    public SourceType type() {
        return type;
    }

    @Override
    public boolean has(String attribute) {
        return named(node.getArguments(), attribute).anyMatch(argument -> !UtilsKt.isDefault(argument));
    }

    @Override
    public Object value(String attribute) {
        return values.computeIfAbsent(
                attribute,
                name -> convert(named(node.getArguments(), name)
                        .findFirst()
                        .or(() -> named(node.getDefaultArguments(), name).findFirst())
                        .map(KSValueArgument::getValue)
                        .orElse(null)));
    }

    /** Whether it is one that suppresses the warning with this key. */
    boolean silences(String key) {
        Object keys = switch (qualifiedName()) {
            case "kotlin.Suppress" -> value("names");
            case "java.lang.SuppressWarnings" -> value("value");
            default -> List.of();
        };
        return keys instanceof List<?> list ? list.contains(key) : keys.equals(key);
    }

    private static Stream<KSValueArgument> named(List<KSValueArgument> arguments, String attribute) {
        return arguments.stream()
                .filter(argument -> attribute.equals(
                        argument.getName() == null
                                ? "value"
                                : argument.getName().asString()));
    }

    private Object convert(@Nullable Object value) {
        if (value instanceof Object[] array) {
            return convert(Arrays.asList(array));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(this::convert).toList();
        }
        if (value instanceof KSAnnotation nested) {
            return new KspAnnotation(compilation, nested);
        }
        if (value instanceof KSType named) {
            return asSpelt(TypeMapper.classLiteral(compilation, named));
        }
        if (value instanceof KSDeclaration constant) {
            return new Constant(Nodes.name(constant));
        }
        return value == null ? new Unresolved() : value;
    }

    /** KSP shows Java's {@code int.class} as {@code Integer.class}, so only the source tells them apart. */
    private JavaType asSpelt(JavaType literal) {
        if (node.getOrigin() != Origin.JAVA) {
            return literal;
        }
        if (literal instanceof JavaType.Array array) {
            JavaType bare = new JavaType.Array(TypeMapper.primitive(array.component()), false);
            return JavaText.contains(node, bare + ".class") ? bare : literal;
        }
        JavaType bare =
                literal.qualifiedName().equals("java.lang.Void") ? new JavaType.None() : TypeMapper.primitive(literal);
        return bare.kind() != literal.kind() && JavaText.contains(node, bare + ".class") ? bare : literal;
    }
}
