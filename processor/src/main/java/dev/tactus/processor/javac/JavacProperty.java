package dev.tactus.processor.javac;

import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;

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
        return JavacType.declaredAs(
                compilation.typeOf(compilation.types.asMemberOf((DeclaredType) JavacType.mirror(receiver), element)),
                inKotlin);
    }

    @Override
    public boolean isFinal() {
        return is(Modifier.FINAL);
    }

    @Override
    public boolean isEnumConstant() {
        return element.getKind() == ElementKind.ENUM_CONSTANT;
    }
}
