package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;

/** Code that gives a value of a type. */
record Expression(CodeBlock code, TypeName type) {
    static Expression of(TypeName type, String format, Object... arguments) {
        return new Expression(CodeBlock.of(format, arguments), type);
    }

    static Expression variable(TypeName type, String name) {
        return of(type, "$L", name);
    }
}
