package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceFunction;
import java.util.Optional;

/** A Kotlin property or a Java field. */
final class KspProperty extends KspField {
    final KSPropertyDeclaration declaration;
    private final KspClass owner;
    private final boolean inObject;
    private final Optional<SourceFunction> getter;

    KspProperty(KspClass owner, KSPropertyDeclaration declaration, boolean inObject) {
        super(owner, declaration, Nodes.name(declaration));
        this.owner = owner;
        this.declaration = declaration;
        this.inObject = inObject;
        boolean isField = !owner.isKotlin()
                || Nodes.is(declaration, Modifier.CONST)
                || has("kotlin.jvm.JvmField")
                || UtilsKt.isPrivate(declaration);
        this.getter = isField ? Optional.empty() : Optional.of(new Getter(owner, owner.types(), declaration));
    }

    @Override
    public Optional<SourceFunction> getter() {
        return getter;
    }

    @Override
    public Visibility visibility() {
        return getter.isPresent() ? Visibility.PRIVATE : super.visibility();
    }

    @Override
    public Optional<String> concealment() {
        if (getter.isPresent()) {
            return getter.get().concealment();
        }
        return has(Kotlin.JVM_SYNTHETIC) ? Optional.of("Take @JvmSynthetic off it.") : Kotlin.concealmentOfName(name());
    }

    @Override
    public boolean isStatic() {
        return getter.map(SourceFunction::isStatic).orElseGet(this::isStoredStatically);
    }

    private boolean isStoredStatically() {
        return inObject || Nodes.is(declaration, Modifier.JAVA_STATIC) || (!owner.isKotlin() && owner.isInterface());
    }

    @Override
    public boolean isInstanceField() {
        return isStored() && !isStoredStatically();
    }

    @Override
    public boolean isStored() {
        return !owner.isKotlin() || declaration.getHasBackingField() || declaration.isDelegated();
    }

    @Override
    public JavaType type() {
        return owner.types().result(declaration.getType().resolve());
    }

    @Override
    public boolean isFinal() {
        if (!owner.isKotlin()) {
            return Nodes.is(declaration, Modifier.FINAL) || owner.isInterface();
        }
        KSPropertyGetter accessor = declaration.getGetter();
        return !declaration.isMutable()
                && !declaration.isDelegated()
                && declaration.getHasBackingField()
                && (accessor == null || accessor.getOrigin() != Origin.KOTLIN)
                && (owner.isFinal() || !UtilsKt.isOpen(declaration));
    }

    @Override
    public boolean isAssignable() {
        return owner.isKotlin() ? declaration.isMutable() : !isFinal();
    }

    @Override
    public boolean isTransient() {
        return has(Kotlin.TRANSIENT) || Nodes.is(declaration, Modifier.JAVA_TRANSIENT);
    }
}
