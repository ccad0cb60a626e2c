package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;

/** Code that gives a value of a type. */
public record Expression(CodeBlock code, TypeName type) {
    public static Expression of(TypeName type, String format, Object... arguments) {
        return new Expression(CodeBlock.of(format, arguments), type);
    }

    public static Expression variable(TypeName type, String name) {
        return of(type, "$L", name);
    }
}
