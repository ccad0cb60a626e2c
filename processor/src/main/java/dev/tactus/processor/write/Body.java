package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;

/** Statements that are yet to be written, since what surrounds them decides their scope. */
interface Body {
    CodeBlock write(Scope scope);
}
