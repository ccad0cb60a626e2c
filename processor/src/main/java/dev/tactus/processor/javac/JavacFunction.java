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
    /** To find a method's comment javac scans its class, which is quadratic in one that is larger. */
    private static final int MOST_DOCUMENTED = 500;

    private final List<KotlinMembers.Parameter> inKotlin;
    private final Optional<String> barrier;
    private final boolean primary;
    private @Nullable List<SourceParameter> parameters;
    private @Nullable Signature signature;

    JavacFunction(JavacCompilation compilation, ExecutableElement element) {
        this(compilation, element, element.getSimpleName().toString(), List.of(), Optional.empty(), false);
    }

    /** One that was written in Kotlin. */
    JavacFunction(
            JavacCompilation compilation,
            ExecutableElement element,
            String name,
            List<KotlinMembers.Parameter> inKotlin,
            Optional<String> barrier,
            boolean primary) {
        super(compilation, element, name);
        this.inKotlin = inKotlin;
        this.barrier = barrier;
        this.primary = primary;
    }

    @Override
    public String jvmName() {
        return element.getSimpleName().toString();
    }

    @Override
    public Optional<String> barrier() {
        return barrier;
    }

    @Override
    public boolean isPrimaryConstructor() {
        return primary;
    }

    @Override
    public List<SourceParameter> parameters() {
        if (parameters == null) {
            parameters = IntStream.range(0, element.getParameters().size())
                    .<SourceParameter>mapToObj(i -> new JavacParameter(
                            this, element.getParameters().get(i), inKotlin.isEmpty() ? null : inKotlin.get(i)))
                    .toList();
        }
        return parameters;
    }

    @Override
    public Signature signature() {
        if (signature == null) {
            signature = new Signature(
                    element.getParameters().stream()
                            .map(parameter -> compilation.typeOf(parameter.asType()))
                            .toList(),
                    compilation.typeOf(element.getReturnType()),
                    compilation.typesOf(element.getThrownTypes()));
        }
        return signature;
    }

    @Override
    public Signature signatureIn(SourceType receiver) {
        ExecutableType type = typeIn(receiver);
        return new Signature(
                compilation.typesOf(type.getParameterTypes()),
                compilation.typeOf(type.getReturnType()),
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
    public boolean isCopiedToOuterClass() {
        return !isStatic() && has(Kotlin.JVM_STATIC);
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
        return owner().functions().size() + owner().properties().size() > MOST_DOCUMENTED ? "" : super.comment();
    }
}
