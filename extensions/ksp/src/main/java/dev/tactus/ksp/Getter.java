package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceParameter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The method that reads a property. */
final class Getter extends KspFunction {
    final KSPropertyDeclaration property;
    private final TypeMapper types;

    Getter(SourceClass owner, TypeMapper types, KSPropertyDeclaration property) {
        super(owner);
        this.types = types;
        this.property = property;
    }

    @Override
    KSDeclaration node() {
        return property;
    }

    @Override
    List<KSAnnotated> annotated() {
        return Stream.<KSAnnotated>ofNullable(property.getGetter()).toList();
    }

    @Override
    public String name() {
        return Kotlin.getterOf(Nodes.name(property));
    }

    @Override
    @Nullable
    String compiledName() {
        return property.getGetter() == null ? null : compilation.resolver.getJvmName(property.getGetter());
    }

    @Override
    public Deprecation deprecation() {
        return Nodes.stream(property.getAnnotations())
                        .anyMatch(each -> new KspAnnotation(compilation, each)
                                .qualifiedName()
                                .equals("kotlin.Deprecated"))
                ? Deprecation.DEPRECATED
                : super.deprecation();
    }

    @Override
    public boolean isStatic() {
        return owner().isFile() || isStaticInObject();
    }

    @Override
    public List<SourceParameter> parameters() {
        return List.of();
    }

    @Override
    public Signature signature() {
        return new Signature(List.of(), types.result(property.getType().resolve()), thrown(types));
    }

    @Override
    Stream<KSType> declaredExceptions() {
        return Stream.ofNullable(property.getGetter())
                .flatMap(getter -> Nodes.stream(compilation.resolver.getJvmCheckedException(getter)));
    }

    @Override
    public boolean isConstructor() {
        return false;
    }

    @Override
    public boolean isPrimaryConstructor() {
        return false;
    }

    @Override
    public boolean isAbstract() {
        return UtilsKt.isAbstract(property);
    }

    @Override
    public boolean isGeneric() {
        return false;
    }

    @Override
    public boolean isSuspend() {
        return false;
    }
}
