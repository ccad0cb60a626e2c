package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/** Something that surrounds a call: a condition, a timer, a loop, a guard. That of a phase may be asked more than once. */
interface Wrapper {
    CodeBlock wrap(Scope scope, Body body);

    /** The first wrapper is outermost. */
    static Body nest(List<Wrapper> wrappers, Body body) {
        if (wrappers.isEmpty()) {
            return body;
        }
        return scope -> wrappers.get(0).wrap(scope, nest(wrappers.subList(1, wrappers.size()), body));
    }
}
