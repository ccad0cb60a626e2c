package dev.tactus.processor.javac;

import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceParameter;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** A parameter. If its class file has no name for it, the notes of an earlier compile may. */
final class JavacParameter extends JavacDeclaration<VariableElement> implements SourceParameter {
    private static final Pattern PLACEHOLDER_NAME = Pattern.compile("arg\\d+");

    private final JavacFunction function;
    private final KotlinMembers.@Nullable Parameter inKotlin;

    JavacParameter(JavacFunction function, VariableElement element, KotlinMembers.@Nullable Parameter inKotlin) {
        super(
                function.compilation,
                element,
                inKotlin == null ? element.getSimpleName().toString() : inKotlin.name());
        this.inKotlin = inKotlin;
        this.function = function;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(function);
    }

    @Override
    public boolean hasName() {
        return !isReceiver()
                && !name().equals(Kotlin.UNNAMED)
                && !PLACEHOLDER_NAME.matcher(name()).matches();
    }

    @Override
    public boolean hasDefault() {
        return inKotlin != null && inKotlin.hasDefault();
    }

    @Override
    public boolean refusesNull() {
        return inKotlin != null && inKotlin.refusesNull();
    }

    @Override
    public boolean isContext() {
        return inKotlin != null && inKotlin.isContext();
    }

    @Override
    public String name() {
        Optional<ClassNotes> notes = inKotlin == null ? compilation.module.notesOn(element) : Optional.empty();
        return notes.flatMap(each -> each.nameOf(element)).orElseGet(super::name);
    }
}
