package dev.tactus.processor.javac;

import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;

/** A field. */
final class JavacProperty extends JavacDeclaration<VariableElement> implements SourceProperty {
    JavacProperty(JavacCompilation compilation, VariableElement element) {
        super(compilation, element);
    }

    @Override
    public SourceType type() {
        return compilation.typeOf(element.asType());
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return compilation.typeOf(compilation.types.asMemberOf((DeclaredType) JavacType.mirror(receiver), element));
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
