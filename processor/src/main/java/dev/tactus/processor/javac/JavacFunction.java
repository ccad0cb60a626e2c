package dev.tactus.processor.javac;

import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceParameter;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import org.jspecify.annotations.Nullable;

/** An {@code ExecutableElement}. */
final class JavacFunction extends JavacDeclaration<ExecutableElement> implements SourceFunction {
    /** Without trees, each method's Javadoc costs a scan of its class, so a larger class goes without. */
    private static final int MOST_DOCUMENTED = 500;

    /** What Kotlin knows of a function and javac does not. */
    record InKotlin(
            String name,
            List<KotlinMembers.Parameter> parameters,
            KotlinMembers.Type result,
            Optional<String> barrier,
            boolean isPrimary) {}

    private final @Nullable InKotlin inKotlin;
    private @Nullable List<SourceParameter> parameters;
    private @Nullable Signature signature;

    JavacFunction(JavacCompilation compilation, ExecutableElement element, @Nullable InKotlin inKotlin) {
        super(compilation, element, inKotlin == null ? element.getSimpleName().toString() : inKotlin.name());
        this.inKotlin = inKotlin;
    }

    @Override
    public String jvmName() {
        return element.getSimpleName().toString();
    }

    @Override
    public Optional<String> barrier() {
        return inKotlin == null ? Optional.empty() : inKotlin.barrier();
    }

    @Override
    public boolean isPrimaryConstructor() {
        return inKotlin != null && inKotlin.isPrimary();
    }

    @Override
    public List<SourceParameter> parameters() {
        if (parameters == null) {
            parameters = IntStream.range(0, element.getParameters().size())
                    .<SourceParameter>mapToObj(i -> new JavacParameter(
                            this,
                            element.getParameters().get(i),
                            inKotlin == null ? null : inKotlin.parameters().get(i)))
                    .toList();
        }
        return parameters;
    }

    @Override
    public Signature signature() {
        if (signature == null) {
            List<SourceType> types = element.getParameters().stream()
                    .map(parameter -> compilation.typeOf(parameter.asType()))
                    .toList();
            SourceType result = compilation.typeOf(element.getReturnType());
            signature = new Signature(
                    inKotlin == null ? types : marked(types, inKotlin.parameters()),
                    inKotlin == null ? result : JavacType.declaredAs(result, inKotlin.result()),
                    compilation.typesOf(element.getThrownTypes()));
        }
        return signature;
    }

    private static List<SourceType> marked(List<SourceType> types, List<KotlinMembers.Parameter> written) {
        return IntStream.range(0, types.size())
                .mapToObj(i -> JavacType.declaredAs(types.get(i), written.get(i).type()))
                .toList();
    }

    @Override
    public Signature signatureIn(SourceType receiver) {
        ExecutableType type = typeIn(receiver);
        List<SourceType> seen = compilation.typesOf(type.getParameterTypes());
        List<SourceType> declared = signature().parameters();
        return new Signature(
                IntStream.range(0, seen.size())
                        .mapToObj(i -> KotlinNullability.inMember(seen.get(i), declared.get(i), owner(), receiver))
                        .toList(),
                KotlinNullability.inMember(
                        compilation.typeOf(type.getReturnType()), signature().result(), owner(), receiver),
                compilation.typesOf(type.getThrownTypes()));
    }

    private ExecutableType typeIn(SourceType receiver) {
        return (ExecutableType) compilation.types.asMemberOf((DeclaredType) JavacType.mirror(receiver), element);
    }

    @Override
    public boolean isConstructor() {
        return element.getKind() == ElementKind.CONSTRUCTOR;
    }

    @Override
    public boolean isAbstract() {
        return is(Modifier.ABSTRACT);
    }

    @Override
    public boolean isGeneric() {
        return !element.getTypeParameters().isEmpty();
    }

    @Override
    public boolean isSuspend() {
        return signature().parameters().stream()
                .anyMatch(type -> type.qualifiedName().equals(Kotlin.CONTINUATION));
    }

    @Override
    public boolean overrides(SourceFunction other, SourceClass in) {
        return compilation.elements.overrides(element, ((JavacFunction) other).element, ((JavacClass) in).element);
    }

    @Override
    public boolean hides(SourceFunction other) {
        return compilation.elements.hides(element, ((JavacFunction) other).element);
    }

    @Override
    public boolean matches(SourceFunction other, SourceClass in) {
        return compilation.types.isSubsignature(typeIn(in.type()), ((JavacFunction) other).typeIn(in.type()));
    }

    @Override
    public String comment() {
        return compilation
                .syntax
                .methodCommentsIn(((JavacClass) owner()).element)
                .map(comments -> comments.getOrDefault(element, ""))
                .orElseGet(() -> owner().functions().size() > MOST_DOCUMENTED ? "" : super.comment());
    }
}
