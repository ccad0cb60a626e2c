package dev.tactus.processor.javac;

import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** A Kotlin property that has a getter. Its element is its field, if it has one. */
final class JavacGetterProperty extends JavacDeclaration<Element> implements SourceProperty {
    private final JavacFunction getter;
    private final KotlinMembers.Property declared;
    private final boolean plain;

    JavacGetterProperty(
            JavacFunction getter, Optional<VariableElement> field, KotlinMembers.Property declared, boolean plain) {
        super(getter.compilation, field.isPresent() ? field.get() : getter.element, declared.name());
        this.getter = getter;
        this.declared = declared;
        this.plain = plain;
    }

    @Override
    public Optional<SourceFunction> getter() {
        return Optional.of(getter);
    }

    @Override
    public List<SourceAnnotation> annotations() {
        return element.getKind().isField() ? super.annotations() : List.of();
    }

    @Override
    public Visibility visibility() {
        return Visibility.PRIVATE;
    }

    @Override
    public boolean isStatic() {
        return getter.isStatic();
    }

    @Override
    public SourceType type() {
        return JavacType.declaredAs(getter.signature().result(), declared.type());
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return KotlinNullability.inMember(getter.signatureIn(receiver).result(), type(), owner(), receiver);
    }

    @Override
    public boolean isStored() {
        return declared.isStored();
    }

    @Override
    public boolean isInstanceField() {
        return element.getKind().isField() && !super.isStatic();
    }

    @Override
    public boolean isFinal() {
        return plain;
    }

    /** A delegate's field, which is final, is a property of its own here. */
    @Override
    public boolean isAssignable() {
        return element.getKind().isField() ? !is(Modifier.FINAL) : !plain;
    }

    @Override
    public boolean isTransient() {
        return is(Modifier.TRANSIENT);
    }
}
