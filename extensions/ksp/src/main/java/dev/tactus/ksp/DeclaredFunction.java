package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceParameter;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code KSFunctionDeclaration}. Its parameters start with its context and its receiver, as they do in Java. */
final class DeclaredFunction extends KspFunction {
    final KSFunctionDeclaration declaration;
    private final TypeMapper around;
    private final boolean alwaysStatic;
    private @Nullable List<SourceParameter> parameters;
    private @Nullable Signature signature;

    /** {@code alwaysStatic} is for a top-level function, and for the copy of one from a companion. */
    DeclaredFunction(SourceClass owner, TypeMapper around, KSFunctionDeclaration declaration, boolean alwaysStatic) {
        super(owner);
        this.around = around;
        this.declaration = declaration;
        this.alwaysStatic = alwaysStatic;
    }

    @Override
    KSDeclaration node() {
        return declaration;
    }

    @Override
    public String name() {
        return Nodes.name(declaration);
    }

    @Override
    @Nullable
    String compiledName() {
        return compilation.resolver.getJvmName(declaration);
    }

    @Override
    public Visibility visibility() {
        // KSP shows the accessors that a Java record does not write out as final and package-private.
        if (!owner().isKotlin()
                && owner().kind() == SourceClass.Kind.RECORD
                && !isConstructor()
                && parameters().isEmpty()
                && Nodes.is(declaration, Modifier.FINAL)) {
            return Visibility.PUBLIC;
        }
        boolean isDefaultConstructor =
                isConstructor() && !owner().isKotlin() && declaration.getOrigin() == Origin.SYNTHETIC;
        return isDefaultConstructor ? owner().visibility() : super.visibility();
    }

    @Override
    public boolean isStatic() {
        return alwaysStatic
                || (Nodes.is(declaration, Modifier.JAVA_STATIC) && !owner().isKotlin())
                || isStaticInObject();
    }

    @Override
    public List<SourceParameter> parameters() {
        if (parameters == null) {
            parameters = KspParameter.allOf(this);
        }
        return parameters;
    }

    @Override
    public Signature signature() {
        if (signature == null) {
            TypeMapper types = isConstructor() && owner().isKotlin() ? around : around.declaring(ownVariables(), true);
            KSTypeReference result = declaration.getReturnType();
            signature = new Signature(
                    parameters().stream()
                            .<SourceType>map(parameter -> ((KspParameter) parameter).typeBy(types))
                            .toList(),
                    isConstructor() || result == null ? new JavaType.None() : types.returned(result.resolve()),
                    thrown(types));
        }
        return signature;
    }

    @Override
    Stream<KSType> declaredExceptions() {
        return Nodes.stream(compilation.resolver.getJvmCheckedException(declaration));
    }

    /** KSP gives a constructor those of its class too. */
    private List<KSTypeParameter> ownVariables() {
        return declaration.getTypeParameters().stream()
                .filter(variable -> !isConstructor() || !around.knows(variable))
                .toList();
    }

    @Override
    public boolean isConstructor() {
        return UtilsKt.isConstructor(declaration);
    }

    @Override
    public boolean isPrimaryConstructor() {
        return owner() instanceof KspClass type && declaration.equals(type.declaration.getPrimaryConstructor());
    }

    @Override
    public boolean isAbstract() {
        return declaration.isAbstract();
    }

    @Override
    public boolean isGeneric() {
        return !ownVariables().isEmpty();
    }

    @Override
    public boolean isSuspend() {
        return Nodes.is(declaration, Modifier.SUSPEND);
    }
}
