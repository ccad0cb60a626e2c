package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;

/** Code that gives a value, and how far it can be carried. */
record Expression(CodeBlock code, TypeName type, Reach reach) {
    /** Where an expression is valid. */
    enum Reach {
        /** Anywhere in the dispatcher, on any thread. */
        FIELD,
        /** Anywhere in the dispatcher, but only on the calling thread: it reads something that may be replaced. */
        LIVE,
        /** Only in the method that it was made for. */
        LOCAL,
        /** Nowhere: it is the event of a phase that runs without one. */
        ABSENT
    }

    static Expression field(String name, TypeName type) {
        return new Expression(CodeBlock.of("$L", name), type, Reach.FIELD);
    }

    static Expression local(String name, TypeName type) {
        return new Expression(CodeBlock.of("$L", name), type, Reach.LOCAL);
    }
}
