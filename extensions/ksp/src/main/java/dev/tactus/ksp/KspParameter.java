package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceParameter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A parameter, or the receiver of an extension function. */
final class KspParameter extends KspDeclaration implements SourceParameter {
    private static final Pattern MADE_UP = Pattern.compile("p\\d+");

    private final DeclaredFunction function;

    /** A {@code KSValueParameter}, or the {@code KSTypeReference} of a receiver. */
    private final KSAnnotated node;

    KspParameter(DeclaredFunction function, KSAnnotated node) {
        super(function.compilation);
        this.function = function;
        this.node = node;
    }

    @Override
    KSNode node() {
        return isReceiver() ? function.node() : node;
    }

    @Override
    List<KSAnnotated> annotated() {
        return List.of(node);
    }

    /** KSP also shows the marks that Kotlin puts on the field of a constructor's {@code val}. */
    @Override
    public List<SourceAnnotation> annotations() {
        return super.annotations().stream()
                .filter(annotation -> !isForField(annotation))
                .toList();
    }

    static boolean isForField(SourceAnnotation annotation) {
        return List.of("dev.tactus.Shared", "dev.tactus.SerialOnly").contains(annotation.qualifiedName());
    }

    boolean isReceiver() {
        return !(node instanceof KSValueParameter);
    }

    boolean isVararg() {
        return node instanceof KSValueParameter parameter && parameter.isVararg();
    }

    /** That of one element, if it is a vararg. */
    KSType declaredType() {
        return (node instanceof KSValueParameter parameter ? parameter.getType() : (KSTypeReference) node).resolve();
    }

    JavaType typeBy(TypeMapper types) {
        JavaType declared = types.parameter(declaredType());
        return isVararg() ? new JavaType.Array(declared, false) : declared;
    }

    @Override
    public String name() {
        return node instanceof KSValueParameter parameter && parameter.getName() != null
                ? parameter.getName().asString()
                : Kotlin.RECEIVER;
    }

    @Override
    public boolean hasName() {
        return !isReceiver()
                && !(node.getOrigin() == Origin.JAVA_LIB
                        && MADE_UP.matcher(name()).matches());
    }

    @Override
    public boolean hasDefault() {
        return topLevel().isKotlin() && node instanceof KSValueParameter parameter && parameter.getHasDefault();
    }

    @Override
    public boolean refusesNull() {
        return topLevel().isKotlin() && declaredType().getNullability() == Nullability.NOT_NULL;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(function);
    }

    @Override
    public boolean isStatic() {
        return false;
    }
}
