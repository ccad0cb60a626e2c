package dev.tactus.processor.javac;

import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** A field. */
final class JavacProperty extends JavacDeclaration<VariableElement> implements SourceProperty {
    private final KotlinMembers.Type inKotlin;

    JavacProperty(JavacCompilation compilation, VariableElement element, KotlinMembers.Type inKotlin) {
        super(compilation, element);
        this.inKotlin = inKotlin;
    }

    @Override
    public SourceType type() {
        return JavacType.declaredAs(compilation.typeOf(element.asType()), inKotlin);
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        TypeMirror seen = compilation.types.asMemberOf((DeclaredType) JavacType.mirror(receiver), element);
        return KotlinNullability.inMember(compilation.typeOf(seen), type(), owner(), receiver);
    }

    @Override
    public Visibility visibility() {
        return concealment().isPresent() ? Visibility.PRIVATE : super.visibility();
    }

    @Override
    public Optional<String> concealment() {
        return Kotlin.concealmentOfName(name());
    }

    @Override
    public boolean isFinal() {
        return is(Modifier.FINAL);
    }

    @Override
    public boolean isTransient() {
        return is(Modifier.TRANSIENT);
    }

    @Override
    public boolean isEnumConstant() {
        return element.getKind() == ElementKind.ENUM_CONSTANT;
    }
}
