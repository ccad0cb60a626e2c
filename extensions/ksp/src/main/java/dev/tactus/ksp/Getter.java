package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceParameter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The method that reads a property. */
final class Getter extends KspFunction {
    final KSPropertyDeclaration property;
    private final KspClass owner;

    Getter(KspClass owner, KSPropertyDeclaration property) {
        super(owner);
        this.owner = owner;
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
        return new KspProperty(owner, property, false).deprecation();
    }

    @Override
    public boolean isStatic() {
        return isStaticInObject();
    }

    @Override
    public List<SourceParameter> parameters() {
        return List.of();
    }

    @Override
    public Signature signature() {
        return new Signature(List.of(), owner.types().result(property.getType().resolve()), List.of());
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
