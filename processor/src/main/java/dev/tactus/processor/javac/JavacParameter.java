package dev.tactus.processor.javac;

import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceParameter;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.VariableElement;

/** A parameter. */
final class JavacParameter extends JavacDeclaration<VariableElement> implements SourceParameter {
    private static final Pattern MADE_UP = Pattern.compile("arg\\d+");

    private final JavacFunction function;

    JavacParameter(JavacFunction function, VariableElement element) {
        super(function.compilation, element);
        this.function = function;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(function);
    }

    @Override
    public boolean hasName() {
        return !MADE_UP.matcher(name()).matches();
    }
}
