package dev.tactus.processor.layout.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One class of generated code.
 *
 * @param finalFields false in a dispatcher that is too large for one class, whose fields are set by methods
 * @param parameter that of its constructor; null if it is abstract, and has none
 * @param methods in the order that a reader meets them
 */
public record GeneratedClass(
        ClassName name,
        TypeName superclass,
        List<ClassName> interfaces,
        List<Declaration.Field> fields,
        boolean finalFields,
        @Nullable ParameterSpec parameter,
        List<Statement> constructor,
        List<Declaration.Method> methods) {
    /** Whether it is one of the abstract classes above a class that is too large for one file. */
    public boolean isPart() {
        return parameter == null;
    }
}
